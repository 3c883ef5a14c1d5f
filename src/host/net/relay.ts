import { lookup } from 'node:dns/promises'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { WebSocket } from 'ws'
import { HostMessage, LIMITS, readJson } from '../../protocol'

/** Shorter than a window's patience, so that it is the relay that ends a failed try. */
const DIAL_MS = 1200
/** Anyone can advertise a table's id, so while the known address answers promptly, no other is tried. */
const HEAD_START_MS = 200

/** A socket to whichever address answers first. The first is the known one. */
async function dial(addresses: string[], path: string): Promise<WebSocket> {
  const tries: WebSocket[] = []
  let winner: WebSocket | undefined
  return Promise.any(
    [...new Set(addresses)].map(async (address, rank) => {
      if (rank > 0) await sleep(HEAD_START_MS)
      const [name = '', port] = address.split(':')
      // A host answers only to its own IP address, never to a name.
      const { address: ip } = await lookup(name, 4)
      if (winner) return winner
      const socket = new WebSocket(`ws://${ip}:${port}${path}?relayed`, {
        handshakeTimeout: rank > 0 ? DIAL_MS - HEAD_START_MS : DIAL_MS,
        maxPayload: LIMITS.hostFrameBytes,
        perMessageDeflate: false,
      })
      tries.push(socket)
      socket.on('error', () => socket.terminate())
      await once(socket, 'open')
      winner ??= socket
      for (const other of tries) if (other !== winner) other.terminate()
      return winner
    }),
  )
}

/**
 * Joins a window of this computer to a table on another. The window talks only to its own origin,
 * and gets from the other computer nothing but messages that fit the protocol.
 */
export async function relay(window: WebSocket, addresses: string[], table: string | undefined): Promise<void> {
  window.on('error', () => window.terminate())
  window.pause()
  const host = await dial(addresses, table ? `/table/${table}` : '/table').catch(() => null)
  window.resume()
  if (!host || window.readyState !== window.OPEN) {
    host?.terminate()
    return window.close()
  }

  const forward = (to: WebSocket, text: string) =>
    to.bufferedAmount > LIMITS.unreadBytes ? to.terminate() : to.send(text)
  window.on('message', (data: Buffer) => forward(host, data.toString()))
  host.on('message', (data: Buffer) => {
    const message = HostMessage.safeParse(readJson(data.toString())).data
    forward(window, JSON.stringify(message ?? ({ type: 'bye', reason: 'bad-host' } satisfies HostMessage)))
    if (!message) host.terminate()
  })
  // Pongs pile up for a host that pings and never reads.
  host.on('ping', () => host.bufferedAmount > LIMITS.unreadBytes && host.terminate())
  window.on('close', () => host.terminate())
  host.on('close', () => window.close())
}
