import type { WebSocket } from 'ws'
import { patienceFor } from '../../protocol/patience'

const TICK_MS = 1000
const OVERDUE_TICKS = 2

/** Pings a socket, and ends it once it has been silent for too long for its network. */
export class Pulse {
  private pingedAt?: number
  private roundTripMs?: number
  /** Counted, not timed, so that a host that has stalled or slept does not blame its guests. */
  private silentTicks = 0

  constructor(private readonly socket: WebSocket) {
    const timer = setInterval(() => this.tick(), TICK_MS)
    socket.on('close', () => clearInterval(timer))
    socket.on('pong', () => this.answered())
    this.ping()
  }

  get isOverdue(): boolean {
    return this.silentTicks >= OVERDUE_TICKS
  }

  private tick(): void {
    if (this.pingedAt === undefined) return this.ping()
    this.silentTicks++
    if (this.silentTicks * TICK_MS >= patienceFor(this.roundTripMs)) this.socket.terminate()
  }

  private ping(): void {
    this.pingedAt = performance.now()
    this.socket.ping()
  }

  private answered(): void {
    if (this.pingedAt === undefined) return
    this.roundTripMs = performance.now() - this.pingedAt
    this.pingedAt = undefined
    this.silentTicks = 0
  }
}
