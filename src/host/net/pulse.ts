import type { WebSocket } from 'ws'
import { BEAT_MS } from '../../protocol'
import { patienceFor } from '../../protocol/patience'

const TICK_MS = BEAT_MS / 2
const PING_MS = 1000
const OVERDUE_MS = 2000

/** One timer serves them all, since waking up costs more than a ping. */
const pulses = new Set<Pulse>()
let timer: NodeJS.Timeout | undefined

/** Shows a window that its host is there, pings it, and ends its socket once it has been silent for too long. */
export class Pulse {
  private pingedAt?: number
  private roundTripMs?: number
  // Counted in ticks, not timed, so that a host that has stalled or slept does not blame its guests.
  private sincePingMs = 0
  private sinceSentMs = 0

  constructor(
    private readonly socket: WebSocket,
    private readonly beat: () => void,
  ) {
    if (pulses.size === 0) timer = setInterval(() => pulses.forEach((pulse) => pulse.tick()), TICK_MS)
    pulses.add(this)
    socket.on('close', () => {
      pulses.delete(this)
      if (pulses.size === 0) clearInterval(timer)
    })
    socket.on('pong', () => this.answered())
    socket.on('message', () => this.heard())
    this.ping()
  }

  /** Any message does for a beat. The tick in which it was sent does not count as quiet. */
  sent(): void {
    this.sinceSentMs = -TICK_MS
  }

  private tick(): void {
    this.sincePingMs += TICK_MS
    this.sinceSentMs += TICK_MS
    const silentMs = this.pingedAt === undefined ? 0 : this.sincePingMs
    if (silentMs >= patienceFor(this.roundTripMs)) return this.socket.terminate()
    if (this.pingedAt === undefined && this.sincePingMs >= PING_MS) this.ping()
    // Beats stop while the window is not heard, so that it notices a link that has stuck in either direction.
    if (this.sinceSentMs < BEAT_MS || silentMs >= OVERDUE_MS) return
    this.beat()
    this.sinceSentMs = 0
  }

  private ping(): void {
    this.pingedAt = performance.now()
    this.sincePingMs = 0
    this.socket.ping()
  }

  /** A window that has just spoken need not be asked whether it is there. */
  private heard(): void {
    if (this.pingedAt === undefined) this.sincePingMs = 0
  }

  private answered(): void {
    if (this.pingedAt === undefined) return
    this.roundTripMs = performance.now() - this.pingedAt
    this.pingedAt = undefined
  }
}
