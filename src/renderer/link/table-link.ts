import ReconnectingWebSocket from 'partysocket/ws'
import type { ClientMessage, HostMessage, Intent, Refusal, Request } from '../../protocol'
import { SILENCE_MS } from '../../protocol/plain'
import { SILENT, type Trouble } from '../../protocol/seal'

const TRY_MS = 2000
const RETRY_MS = 200
/** Chromium holds back a socket by up to five seconds once more than this many have failed. */
const BLIND_TRIES = 12

/** A way to a table: a socket, or the guided game's stand-in for one. */
export interface TableLink {
  /** Settles with the host's answer, however many reconnections that takes. `as`: who asks, in a shared window. */
  request(intent: Intent, as?: string): Promise<Refusal | null>
  close(): void
}

export interface LinkListener {
  receive(message: HostMessage): void
  /** The host has shown its key, and hello is about to be said. */
  met?(fingerprint: string): void
  /** The link keeps trying, and the host's next message ends the trouble. */
  lost(trouble: Trouble): void
}

/** `randomUUID` exists only in a secure context, which a LAN address is not. */
export function randomId(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  )
}

/** `path` and `hello` are read anew for each try, since what is known of the table grows. */
export function openLink(path: () => string, hello: () => ClientMessage, listener: LinkListener): TableLink {
  const unanswered = new Map<string, { request: Request; settle: (refusal: Refusal | null) => void }>()
  let welcomed = false
  let watchdog: ReturnType<typeof setTimeout> | undefined

  // Requests are never held back, so in a long outage a request knocks first. Not from the start, though: an
  // abandoned request keeps dialling ever more slowly, and six of those leave no connection for a fresh one.
  const whenReachable = async (): Promise<string> => {
    if (socket.retryCount >= BLIND_TRIES) await fetch('/ping', { signal: AbortSignal.timeout(TRY_MS) })
    return `ws://${location.host}${path()}`
  }
  const socket = new ReconnectingWebSocket(whenReachable, [], {
    minReconnectionDelay: RETRY_MS,
    maxReconnectionDelay: RETRY_MS,
    connectionTimeout: TRY_MS,
    maxEnqueuedMessages: 0,
  })
  const send = (message: ClientMessage) => socket.send(JSON.stringify(message))
  // After a sleep or a change of network, a socket can look open and be dead.
  const expectSign = () => {
    clearTimeout(watchdog)
    watchdog = setTimeout(() => socket.reconnect(), SILENCE_MS)
  }

  socket.onopen = () => {
    expectSign()
    send(hello())
  }
  socket.onclose = () => {
    clearTimeout(watchdog)
    welcomed = false
    listener.lost(SILENT)
  }
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    expectSign()
    // From this page's own host, or from another by way of the relay, which has checked it.
    const message = JSON.parse(data) as HostMessage
    if (message.type === 'answer' && message.id !== null) {
      unanswered.get(message.id)?.settle(message.refusal)
      unanswered.delete(message.id)
      return
    }
    if (message.type === 'welcome') {
      welcomed = true
      for (const { request } of unanswered.values()) send(request)
    }
    listener.receive(message)
  }

  return {
    request: (intent) =>
      new Promise((settle) => {
        const request: Request = { type: 'request', id: randomId(6), intent }
        unanswered.set(request.id, { request, settle })
        if (welcomed) send(request)
      }),
    close() {
      clearTimeout(watchdog)
      socket.onclose = socket.onmessage = null
      socket.close()
    },
  }
}
