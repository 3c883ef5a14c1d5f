import { bytesToHex, randomBytes } from '@noble/hashes/utils.js'
import type { HostMessage, Intent, Refusal } from '../../protocol'
import type { Trouble } from '../../protocol/seal'

/** Null for done, and undefined if the link was closed before the host had answered. */
export type Answer = Refusal | null | undefined

/** A way to a table: a socket, or the guided game's stand-in for one. */
export interface TableLink {
  /** Settles with the host's answer, however many reconnections that takes. `as`: who asks, in a shared window. */
  request(intent: Intent, as?: string): Promise<Answer>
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
export const randomId = (bytes: number) => bytesToHex(randomBytes(bytes))
