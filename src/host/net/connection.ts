import type { Duplex } from 'node:stream'
import type { WebSocket } from 'ws'
import { AnyHello, AnyRequest, BEAT_MS, ClientMessage, LIMITS, PROTOCOL, readJson } from '../../protocol'
import type { Farewell, Hello, HostMessage, Refusal, Request } from '../../protocol'
import type { Seal } from '../../protocol/seal'
import { allowance } from '../allowance'
import { Pulse } from './pulse'

/** More than a seat's own part of a view ever takes. */
const SECRETS_BYTES = 512

/** A sealed frame still shows its length, and "chameleon" is longer than "agent". This evens that out. */
function fillerFor(message: HostMessage): number {
  const secrets = 'view' in message ? message.view.match?.game.you : undefined
  return secrets ? Math.max(0, SECRETS_BYTES - JSON.stringify(secrets).length) : 0
}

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
  /** Beats stop while the window is not heard, so that it notices a link that has stuck in either direction. */
  private readonly beat = setInterval(() => this.pulse.isOverdue || this.send({ type: 'beat' }), BEAT_MS)
  private readonly helloTimer = setTimeout(() => this.socket.terminate(), LIMITS.helloMs)
  private readonly pulse: Pulse

  /** `local`: it came in on loopback, so from this computer. */
  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
    readonly local: boolean,
    private readonly listener: Listener,
    private readonly seal?: Seal,
  ) {
    this.pulse = new Pulse(socket)
    socket.on('message', (data: Buffer) => this.receive(data))
    socket.on('ping', () => this.isWithinRate())
    socket.on('pong', () => this.isWithinRate())
    socket.on('error', () => socket.terminate())
    socket.on('close', () => {
      clearInterval(this.beat)
      clearTimeout(this.helloTimer)
      listener.dropped(this)
    })
  }

  send(message: HostMessage): void {
    if (this.socket.bufferedAmount > LIMITS.unreadBytes) return this.socket.terminate()
    const text = JSON.stringify(message)
    this.socket.send(this.seal ? this.seal.wrap(text, fillerFor(message)) : text)
    this.beat.refresh()
  }

  answer(id: string | null, refusal: Refusal | null): void {
    this.send({ type: 'answer', id, refusal })
  }

  /** Puts all that `work` sends to this window into one write. */
  batch(work: () => void): void {
    this.stream.cork()
    work()
    this.stream.uncork()
  }

  /** Sends the window away for good. */
  dismiss(reason: Farewell): void {
    this.send({ type: 'bye', reason, protocol: PROTOCOL })
    this.drop()
  }

  /** Closes without a word, so the window tries again. */
  drop(): void {
    this.socket.close()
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
    const message = withinRate ? ClientMessage.safeParse(json).data : undefined
    if (message?.type === 'request') return this.listener.request(this, message)
    if ((AnyHello.safeParse(json).data?.protocol ?? PROTOCOL) !== PROTOCOL) return this.dismiss('version')
    if (!message)
      return this.answer(AnyRequest.safeParse(json).data?.id ?? null, withinRate ? 'bad-message' : 'too-fast')
    clearTimeout(this.helloTimer)
    this.listener.hello(this, message)
  }
}
