import { computed, onScopeDispose, ref, watch } from 'vue'
import { SUSPENSE_MS } from '../../protocol/plain'
import { useTable } from '../stores/table'

/**
 * How many of `marks` the present build-up has passed, each a share of its time. With none running, all of them.
 * The host decides when it ends, so a screen that reloads joins it where it stands.
 */
export function useBuildUp(marks: readonly number[]) {
  const table = useTable()
  const passed = ref(marks.length)
  let timers: ReturnType<typeof setTimeout>[] = []
  const stop = () => timers.forEach(clearTimeout)

  watch(
    () => table.match?.suspense && table.match.step,
    () => {
      stop()
      const { suspense } = table.match ?? {}
      const waits = marks.map((mark) => (suspense ? suspense.msLeft - (1 - mark) * SUSPENSE_MS[suspense.moment] : 0))
      passed.value = waits.filter((wait) => wait <= 0).length
      timers = waits.filter((wait) => wait > 0).map((wait) => setTimeout(() => passed.value++, wait))
    },
    { immediate: true, flush: 'sync' },
  )
  onScopeDispose(stop)

  return computed(() => passed.value)
}
