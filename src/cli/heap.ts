import { setFlagsFromString } from 'node:v8'

/**
 * Each sealed frame leaves a cipher behind that only a full collection frees, and by itself V8 lets the heap grow
 * several times over between two. A host sits beside other programs all evening, so it collects sooner.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=30')
  setFlagsFromString('--semi-space-growth-factor=1')
}
