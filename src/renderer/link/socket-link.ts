import type { ClientMessage, HostMessage, Intent, Request } from '../../protocol'
import { patienceFor } from '../../protocol/patience'
import { BEAT_MS, LIMITS } from '../../protocol/plain'
import { SILENT, troubleIn, type Rebuff, type Trouble } from '../../protocol/seal'
import { Dial, pauseAfter } from './dial'
import { crossesNetwork, type TableSocket, type Target } from './table-socket'
import { randomId, type Answer, type LinkListener, type TableLink } from './table-link'

/** After this much silence a second socket is dialled, and whichever speaks first is used. */
const QUIET_MS = 3 * BEAT_MS

/** A silent socket may be dead or only slow, so it is kept until another is ready or patience runs out. */
export class SocketLink implements TableLink {
  private readonly unanswered = new Map<string, { request: Request; settle: (answer: Answer) => void }>()
  private socket?: TableSocket
  /** The socket before. Closing it before the host has heard the new one would show this player as away. */
  private retired?: TableSocket
  private dial?: Dial
  private welcomed = false
  /** When this socket said hello, until the host has replied. */
  private greetedAt?: number
  /** Until then, a hello on a socket that was given up may still arrive and push this window's newer socket out. */
  private strayHelloUntil = 0
  private roundTripMs?: number
  private reported = ''
  private dialTimer?: ReturnType<typeof setTimeout>
  private patienceTimer?: ReturnType<typeof setTimeout>

  /** `target` and `hello` are read anew for each try, since what is known of the table grows. */
  constructor(
    private readonly target: () => Target,
    private readonly hello: (fingerprint: string | undefined) => ClientMessage,
    private readonly listener: LinkListener,
  ) {
    this.startDialling()
  }

  request(intent: Intent, as?: string): Promise<Answer> {
    return new Promise((settle) => {
      const request: Request = { type: 'request', id: randomId(6), as, intent }
      this.unanswered.set(request.id, { request, settle })
      if (this.welcomed) this.send(request)
    })
  }

  close(): void {
    this.stopDialling()
    this.hangUp()
    for (const { settle } of this.unanswered.values()) settle(undefined)
  }

  private startDialling(): void {
    this.dial ??= new Dial({
      target: this.target,
      troubled: (trouble) => this.socket ?? this.report(trouble),
      reached: (socket) => this.greet(socket),
    })
  }

  private stopDialling(): void {
    clearTimeout(this.dialTimer)
    this.dial?.cancel()
    this.dial = undefined
  }

  private greet(socket: TableSocket): void {
    this.retireSocket()
    this.socket = socket
    socket.listen(
      (text) => this.receive(text),
      () => this.lose(),
    )
    this.expectMore()
    if (socket.fingerprint) this.listener.met?.(socket.fingerprint)
    this.greetedAt = performance.now()
    this.send(this.hello(socket.fingerprint))
  }

  private send(message: ClientMessage): void {
    this.socket?.send(JSON.stringify(message))
  }

  private receive(text: string): void {
    this.expectMore()
    // From this page's own host, or from another by way of the relay, which has checked it.
    const message = JSON.parse(text) as HostMessage
    if (message.type === 'beat') return
    // The table may yet be resumed.
    if (message.type === 'bye' && message.reason === 'gone') return this.lose(troubleIn(message as Rebuff))
    this.noteReply()

    if (message.type === 'answer' && message.id !== null) {
      this.unanswered.get(message.id)?.settle(message.refusal)
      this.unanswered.delete(message.id)
      return
    }
    if (message.type === 'bye' && message.reason === 'replaced' && performance.now() < this.strayHelloUntil) {
      return this.lose()
    }
    if (message.type === 'welcome') {
      this.welcomed = true
      for (const { request } of this.unanswered.values()) this.send(request)
    }
    this.listener.receive(message)
  }

  private noteReply(): void {
    if (this.greetedAt === undefined) return
    this.roundTripMs = performance.now() - this.greetedAt
    this.greetedAt = undefined
    this.reported = ''
    this.retired?.close()
    this.expectMore()
  }

  private expectMore(): void {
    this.stopDialling()
    clearTimeout(this.patienceTimer)
    this.dialTimer = setTimeout(() => this.startDialling(), QUIET_MS)
    this.patienceTimer = setTimeout(() => this.lose(), patienceFor(this.roundTripMs))
  }

  private lose(trouble = SILENT): void {
    this.hangUp()
    clearTimeout(this.dialTimer)
    this.dialTimer = setTimeout(() => this.startDialling(), pauseAfter(trouble))
    this.report(trouble)
  }

  private retireSocket(): void {
    if (this.greetedAt !== undefined) this.strayHelloUntil = performance.now() + LIMITS.helloMs
    this.greetedAt = undefined
    this.welcomed = false
    this.retired?.close()
    this.retired = this.socket
    this.retired?.mute()
    this.socket = undefined
  }

  private hangUp(): void {
    clearTimeout(this.patienceTimer)
    this.retireSocket()
    this.retired?.close()
  }

  private report(trouble: Trouble): void {
    const isOffline = trouble.is === 'silent' && !navigator.onLine && crossesNetwork(this.target())
    const told: Trouble = isOffline ? { is: 'offline' } : trouble
    if (JSON.stringify(told) === this.reported) return
    this.reported = JSON.stringify(told)
    this.listener.lost(told)
  }
}
