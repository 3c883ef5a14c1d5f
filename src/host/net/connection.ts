import type { Duplex } from 'node:stream'
import type { WebSocket } from 'ws'
import { z } from 'zod'
import { AnyHello, AnyRequest, ClientMessage, LIMITS, PROTOCOL, readJson } from '../../protocol'
import type { Farewell, Hello, HostMessage, Refusal, Request, TalkLine } from '../../protocol'
import type { Seal } from '../../protocol/seal'
import { allowance } from '../allowance'
import { Outbox, together } from './outbox'
import { Pulse } from './pulse'
import type { Written } from './view-json'

/** The same checks, as generated code: every move goes through them. */
const Incoming = z.compile(ClientMessage)

export interface Listener {
  hello(connection: Connection, hello: Hello): void
  request(connection: Connection, request: Request): void
  dropped(connection: Connection): void
}

/** One window's socket: keeps it within the limits, notices when it dies, and passes on only valid messages. */
export class Connection {
  private readonly spend = allowance(LIMITS.messageBurst, LIMITS.messagesPerSecond)
  /** A window that floods is refused for a while, and then cut off. */
  private readonly forgive = allowance(LIMITS.messageBurst, 1)
  private readonly helloTimer = setTimeout(() => this.socket.terminate(), LIMITS.helloMs)
  private readonly pulse: Pulse
  private readonly outbox: Outbox

  /** `local`: it came in on loopback, so from this computer. */
  constructor(
    private readonly socket: WebSocket,
    stream: Duplex,
    readonly local: boolean,
    private readonly listener: Listener,
    private readonly seal?: Seal,
  ) {
    this.pulse = new Pulse(socket, () => this.send({ type: 'beat' }))
    this.outbox = new Outbox(socket, stream, seal)
    socket.on('message', (data: Buffer) => together(() => this.receive(data)))
    socket.on('ping', () => this.isWithinRate())
    socket.on('pong', () => this.isWithinRate())
    socket.on('error', () => socket.terminate())
    socket.on('close', () => {
      clearTimeout(this.helloTimer)
      listener.dropped(this)
    })
  }

  send(message: Exclude<HostMessage, { type: 'welcome' | 'view' | 'match' }>): void {
    this.post(JSON.stringify(message))
  }

  welcome(token: string, talk: readonly TalkLine[], view: Written): void {
    this.post(
      `{"type":"welcome","token":${JSON.stringify(token)},"talk":${JSON.stringify(talk)},"view":${view.json}}`,
      view.filler,
    )
  }

  /** Sends a whole view, or its `match` alone. */
  show(type: 'view' | 'match', { json, filler }: Written): void {
    this.post(`{"type":"${type}","${type}":${json}}`, filler)
  }

  answer(id: string | null, refusal: Refusal | null): void {
    this.send({ type: 'answer', id, refusal })
  }

  /** Sends the window away for good. */
  dismiss(reason: Farewell): void {
    this.send({ type: 'bye', reason, protocol: PROTOCOL })
    this.drop()
  }

  /** Closes without a word, so the window tries again. */
  drop(): void {
    this.outbox.flush()
    this.socket.close()
  }

  private post(text: string, filler = 0): void {
    this.outbox.add(text, filler)
    this.pulse.sent()
  }

  private isWithinRate(): boolean {
    const within = this.spend()
    if (!within && !this.forgive()) this.socket.terminate()
    return within
  }

  private receive(data: Buffer): void {
    const withinRate = this.isWithinRate()
    if (this.socket.readyState !== this.socket.OPEN) return
    const text = this.seal ? this.seal.unwrap(data) : data.toString()
    if (text === undefined) return this.socket.terminate()
    const json = readJson(text)
    const message = withinRate ? Incoming.safeParse(json).data : undefined
    if (message?.type === 'request') return this.listener.request(this, message)
    if ((AnyHello.safeParse(json).data?.protocol ?? PROTOCOL) !== PROTOCOL) return this.dismiss('version')
    if (!message)
      return this.answer(AnyRequest.safeParse(json).data?.id ?? null, withinRate ? 'bad-message' : 'too-fast')
    clearTimeout(this.helloTimer)
    this.listener.hello(this, message)
  }
}
