/** How long `work` takes, in milliseconds. */
export async function timed(work: () => Promise<unknown>) {
  const start = performance.now()
  await work()
  return Math.round(performance.now() - start)
}

/** The middle of three tries, so that one stall of a busy machine fails no deadline. All three are printed. */
export async function typically(what: string, attempt: (index: number) => Promise<number>) {
  const times = [await attempt(0), await attempt(1), await attempt(2)]
  console.log(`${what}: ${times.join(', ')} ms`)
  return times.sort((a, b) => a - b)[1]!
}
