import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8'

/** V8 would double it up to 32 MiB. With much less, a busy host spends a tenth of its time collecting. */
const YOUNG_HEAP_BYTES = 8 * 2 ** 20
/** Sooner than a busy host doubles its young heap. */
const LOOK_MS = 250

const SETTINGS = [
  // Each sealed frame leaves a cipher behind that only a full collection frees, so those come sooner.
  '--heap-growing-percent=60',
  // They would then forget the shapes of short-lived objects, and with them the code compiled for those.
  '--retain-maps-for-n-gc=100',
  // So would the one that tidies up some seconds after the start.
  '--no-memory-reducer-for-small-heaps',
  // So little survives a move that waking other threads to collect costs more than it saves.
  '--no-parallel-scavenge',
  '--no-concurrent-array-buffer-sweeping',
]

/** The young heap's limit can be set only before Node starts, but its growth can be stopped at any time. */
function limitYoungHeap(): void {
  let isGrowing = true
  setInterval(() => {
    const bytes = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space')?.space_size ?? 0
    const mayGrow = bytes < YOUNG_HEAP_BYTES
    if (mayGrow !== isGrowing) setFlagsFromString(`--semi-space-growth-factor=${mayGrow ? 2 : 1}`)
    isGrowing = mayGrow
  }, LOOK_MS).unref()
}

/** A host sits beside other programs all evening, and V8's own settings suit a large heap. */
export function keepHeapSmall(): void {
  for (const setting of SETTINGS) setFlagsFromString(setting)
  limitYoungHeap()
}
