import type { Duplex } from 'node:stream'
import type { WebSocket } from 'ws'
import { AnyHello, AnyRequest, BEAT_MS, ClientMessage, LIMITS, PROTOCOL, readJson } from '../../protocol'
import type { Farewell, Hello, HostMessage, Refusal, Request } from '../../protocol'
import { allowance } from '../allowance'

/** A window that misses one whole interval counts as away. */
const PING_MS = 2000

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
  private readonly beat = setInterval(() => this.send({ type: 'beat' }), BEAT_MS)
  private readonly helloTimer = setTimeout(() => this.socket.terminate(), LIMITS.helloMs)
  private answeredPing = true

  /** `local`: it came in on loopback, so from this computer. */
  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
    readonly local: boolean,
    private readonly listener: Listener,
  ) {
    const pinger = setInterval(() => {
      if (!this.answeredPing) return socket.terminate()
      this.answeredPing = false
      socket.ping()
    }, PING_MS)
    socket.on('message', (data: Buffer) => this.receive(data))
    socket.on('ping', () => this.isWithinRate())
    socket.on('pong', () => (this.answeredPing = this.isWithinRate() || this.answeredPing))
    socket.on('error', () => socket.terminate())
    socket.on('close', () => {
      for (const timer of [pinger, this.beat, this.helloTimer]) clearTimeout(timer)
      listener.dropped(this)
    })
  }

  send(message: HostMessage): void {
    if (this.socket.bufferedAmount > LIMITS.unreadBytes) return this.socket.terminate()
    this.socket.send(JSON.stringify(message))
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
    const json = readJson(data.toString())
    const message = withinRate ? ClientMessage.safeParse(json).data : undefined
    if (message?.type === 'request') return this.listener.request(this, message)
    if ((AnyHello.safeParse(json).data?.protocol ?? PROTOCOL) !== PROTOCOL) return this.dismiss('version')
    if (!message)
      return this.answer(AnyRequest.safeParse(json).data?.id ?? null, withinRate ? 'bad-message' : 'too-fast')
    clearTimeout(this.helloTimer)
    this.listener.hello(this, message)
  }
}
