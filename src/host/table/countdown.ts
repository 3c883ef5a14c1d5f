const TICK_MS = 500

/** Counts only the time that the host is awake: a tick that comes late, after a sleep, is still one tick. */
export class Countdown {
  private timer?: NodeJS.Timeout
  private tickBegan = 0

  constructor(
    private leftAtTick: number,
    private readonly done: () => void,
  ) {
    this.tick()
  }

  get msLeft(): number {
    const intoTick = Math.min(performance.now() - this.tickBegan, TICK_MS)
    return Math.max(0, Math.round(this.leftAtTick - intoTick))
  }

  stop(): void {
    clearTimeout(this.timer)
  }

  private tick(): void {
    this.tickBegan = performance.now()
    this.timer = setTimeout(
      () => {
        this.leftAtTick -= TICK_MS
        if (this.leftAtTick > 0) this.tick()
        else this.done()
      },
      Math.min(this.leftAtTick, TICK_MS),
    )
  }
}
