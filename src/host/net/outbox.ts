import type { Duplex } from 'node:stream'
import type { WebSocket } from 'ws'
import { LIMITS } from '../../protocol'
import type { Seal } from '../../protocol/seal'

type Frame = string | Uint8Array

/** Messages for one window. `filler`: bytes that a sealed frame gains besides. */
interface Parcel {
  texts: string[]
  filler: number
}

/** What waits while `together` runs. An outbox keeps none of it, or V8 would take each message for long-lived. */
let held: Map<Outbox, Parcel> | undefined

/** Holds back what `work` sends, and then gives each window its share in one write. */
export function together(work: () => void): void {
  const parcels = new Map<Outbox, Parcel>()
  held = parcels
  try {
    work()
  } finally {
    held = undefined
    // Sealing every frame and then writing every one costs far less than taking turns at it.
    const packed: [Outbox, Frame[]][] = []
    for (const [outbox, parcel] of parcels) packed.push([outbox, outbox.pack(parcel)])
    for (const [outbox, frames] of packed) outbox.write(frames)
  }
}

/** The way out to one window. */
export class Outbox {
  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
    private readonly seal?: Seal,
  ) {}

  add(text: string, filler: number): void {
    const parcel = held?.get(this) ?? { texts: [], filler: 0 }
    parcel.texts.push(text)
    parcel.filler += filler
    if (held) held.set(this, parcel)
    else this.write(this.pack(parcel))
  }

  /** Sends now what is being held back. */
  flush(): void {
    const parcel = held?.get(this)
    held?.delete(this)
    if (parcel) this.write(this.pack(parcel))
  }

  /** Each sealed frame costs a cipher, so messages that are sent together share one, a line each. */
  pack({ texts, filler }: Parcel): Frame[] {
    return this.seal ? [this.seal.wrap(texts.join('\n'), filler)] : texts
  }

  write(frames: Frame[]): void {
    if (this.socket.bufferedAmount > LIMITS.unreadBytes) return this.socket.terminate()
    this.stream.cork()
    for (const frame of frames) this.socket.send(frame)
    this.stream.uncork()
  }
}
