import assert from 'node:assert'

/** How long `work` takes, in milliseconds. */
export async function timed(work: () => Promise<unknown>) {
  const start = performance.now()
  await work()
  return Math.round(performance.now() - start)
}

/** Prints what an attempt took. A miss gets a second try, so that one stall of a busy machine fails no deadline. */
export async function expectWithin(deadlineMs: number, what: string, attempt: () => Promise<number>) {
  const times = [await attempt()]
  if (times[0]! >= deadlineMs) times.push(await attempt())
  console.log(`${what}: ${times.join(', then ')} ms`)
  assert(Math.min(...times) < deadlineMs, `${what} took over ${deadlineMs} ms twice`)
}
