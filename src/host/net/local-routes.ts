import type { IncomingMessage } from 'node:http'
import { text } from 'node:stream/consumers'
import { finished } from 'node:stream/promises'
import type { z } from 'zod'
import { refuse } from '../../game'
import { Address, CONTROL_CALLS, Id, LIMITS, readJson } from '../../protocol'
import type { ControlAnswer, ControlCall, ControlInput } from '../../protocol'
import { isControlCall, type Control } from '../control'
import { isSecret } from '../secrets'
import type { Tables } from '../tables'
import type { Nearby } from './nearby'
import { relay } from './relay'
import type { Routes } from './web-server'

const SCHEMAS: { [Call in ControlCall]: z.ZodType<ControlInput<Call>> } = CONTROL_CALLS
/** An import's text grows when it is quoted as JSON. */
const BODY_BYTES = LIMITS.importBytes * 2

/** What the loopback server offers: every table, and behind this launch's key the control channel and the relay. */
export function localRoutes(key: string, control: Control, tables: Tables, nearby: Nearby): Routes {
  async function answer<Call extends ControlCall>(call: Call, request: IncomingMessage): Promise<ControlAnswer<Call>> {
    if (!isSecret(request.headers.authorization, `Bearer ${key}`)) return refuse('wrong-key')
    if (!(Number(request.headers['content-length']) <= BODY_BYTES)) {
      // A sender that is cut off in mid-upload never reads the answer.
      await finished(request.resume())
      return refuse('too-large')
    }
    const input = SCHEMAS[call].safeParse(readJson(await text(request)))
    return input.success ? control[call](input.data) : refuse('bad-message')
  }

  return {
    request({ pathname }) {
      const call = /^\/control\/(\w+)$/.exec(pathname)?.[1]
      if (!call || !isControlCall(call)) return undefined
      return (request, response) =>
        void answer(call, request).then(
          (result) => {
            const status = !result.ok && result.refusal === 'wrong-key' ? 403 : 200
            response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(result))
          },
          () => response.writeHead(500).end(),
        )
    },

    socket(url) {
      if (url.pathname !== '/relay') return tables.route(url, true)
      const address = Address.safeParse(url.searchParams.get('address')).data
      const table = Id.safeParse(url.searchParams.get('table')).data
      if (!address || !isSecret(url.searchParams.get('key'), key)) return undefined
      // A table keeps its id when it comes back at another address.
      const found = nearby.look().tables.find((other) => other.table === table)
      return (socket) => void relay(socket, [address, ...(found?.addresses ?? [])], table)
    },
  }
}
