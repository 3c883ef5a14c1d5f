import { promiseTimeout } from '@vueuse/core'
import { SILENT, type Trouble } from '../../protocol/seal'
import { TableSocket, type Target } from './table-socket'

/** A fresh try finds a network that has come back sooner than an old one, which dials ever more slowly. */
const QUICK_TRY_MS = 2000
/** For when HTTP gets through, so that the network is there but slow. */
const PATIENT_TRY_MS = 6000
const PROBE_MS = 20_000
const RETRY_MS = 200
/** After the host has answered with a no. Handshakes are rationed. */
const SLOW_RETRY_MS = 1000
/** Chromium holds back a socket by up to five seconds once more than this many have failed. */
const BLIND_TRIES = 12
/** After a sleep, Safari can leave every new socket connecting for ever. Only a reload cures it. */
const STUCK_TRIES = 4

let hasEverOpened = false

export const pauseAfter = ({ is }: Trouble) => (is === 'silent' ? RETRY_MS : SLOW_RETRY_MS)

const httpAnswers = (withinMs: number) =>
  fetch('/ping', { signal: AbortSignal.timeout(withinMs) }).then(
    ({ ok }) => ok,
    () => false,
  )

/** Unless that has just been tried in vain. */
function reloadPage(): void {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  if (hasEverOpened || arrival?.type !== 'reload') location.reload()
}

interface Caller {
  target(): Target
  troubled(trouble: Trouble): void
  reached(socket: TableSocket): void
}

/** Tries until it has a socket that is ready for a hello, or is cancelled. */
export class Dial {
  private socket?: TableSocket
  private cancelled = false
  /** Sockets that never opened. */
  private failures = 0
  /** Those that stayed connecting although HTTP answered. */
  private stuck = 0
  private probing = false

  constructor(private readonly caller: Caller) {
    void this.run()
  }

  cancel(): void {
    this.cancelled = true
    this.socket?.close()
  }

  private async run(): Promise<void> {
    while (!this.cancelled) {
      const outcome = await this.attempt()
      if (this.cancelled) return
      if (outcome instanceof TableSocket) return this.handOver(outcome)
      this.socket?.close()
      this.caller.troubled(outcome)
      await promiseTimeout(pauseAfter(outcome))
    }
  }

  private async attempt(): Promise<TableSocket | Trouble> {
    // A request is never held back, so in a long outage one goes first. Not from the start, though: an abandoned
    // request keeps its connection for a while, and a browser has only six.
    if (this.failures >= BLIND_TRIES && !(await httpAnswers(QUICK_TRY_MS))) return SILENT
    if (this.cancelled) return SILENT

    const socket = new TableSocket(this.caller.target())
    this.socket = socket
    const state = await socket.opens(this.stuck > 0 ? PATIENT_TRY_MS : QUICK_TRY_MS)
    if (state === 'open') {
      hasEverOpened = true
      this.stuck = 0
      return (await socket.shakeHands()) ?? socket
    }
    this.failures++
    if (state === 'stuck' && !this.probing) void this.probe()
    return SILENT
  }

  private async probe(): Promise<void> {
    this.probing = true
    if (await httpAnswers(PROBE_MS)) this.stuck++
    this.probing = false
    if (this.stuck >= STUCK_TRIES && !this.cancelled) reloadPage()
  }

  private handOver(socket: TableSocket): void {
    this.socket = undefined
    this.cancel()
    this.caller.reached(socket)
  }
}
