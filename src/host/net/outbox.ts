import type { Duplex } from 'node:stream'
import type { WebSocket } from 'ws'
import { LIMITS } from '../../protocol'
import type { Seal } from '../../protocol/seal'

/** The outboxes that have something waiting, while `together` runs. */
let held: Set<Outbox> | undefined

/** Holds back what `work` sends, and then gives each window its share in one write. */
export function together(work: () => void): void {
  const outboxes = new Set<Outbox>()
  held = outboxes
  try {
    work()
  } finally {
    held = undefined
    // Sealing every frame and then writing every one costs far less than taking turns at it.
    for (const outbox of outboxes) outbox.pack()
    for (const outbox of outboxes) outbox.flush()
  }
}

/** What is on its way to one window. */
export class Outbox {
  private texts: string[] = []
  private filler = 0
  private frames: (string | Uint8Array)[] = []

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
    private readonly seal?: Seal,
  ) {}

  /** `filler`: bytes that a sealed frame gains besides. */
  add(text: string, filler: number): void {
    this.texts.push(text)
    this.filler += filler
    if (held) held.add(this)
    else this.flush()
  }

  /** Each sealed frame costs a cipher, so messages that are sent together share one, a line each. */
  pack(): void {
    if (this.texts.length === 0) return
    this.frames = this.seal ? [this.seal.wrap(this.texts.join('\n'), this.filler)] : this.texts
    this.texts = []
    this.filler = 0
  }

  flush(): void {
    this.pack()
    const frames = this.frames.splice(0)
    if (this.socket.bufferedAmount > LIMITS.unreadBytes) return this.socket.terminate()
    this.stream.cork()
    for (const frame of frames) this.socket.send(frame)
    this.stream.uncork()
  }
}
