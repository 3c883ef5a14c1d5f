import { useIntervalFn, usePreferredReducedMotion } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { Standings } from '../../game'
import { useTable } from './table'

const LAST_BEAT = 3
const BEAT_MS = 1700

/** How far the reveal has come in this window, so that nothing else on the page runs ahead of it. */
export const useReveal = defineStore('reveal', () => {
  const table = useTable()
  const motion = usePreferredReducedMotion()
  const beat = ref(LAST_BEAT)
  const staging = computed(() => beat.value < LAST_BEAT)
  const clock = useIntervalFn(() => (staging.value ? beat.value++ : clock.pause()), BEAT_MS, { immediate: false })

  const skip = () => void (beat.value = LAST_BEAT)

  function begin() {
    const seenOnBigScreen = table.view?.screens.some(({ away }) => !away)
    if (!table.live || seenOnBigScreen || motion.value === 'reduce') return
    beat.value = 0
    clock.resume()
  }

  watch(
    () => Boolean(table.game?.result),
    (over) => (over ? begin() : skip()),
    { flush: 'sync' },
  )

  /** The games of the match whose result this window has shown. */
  const told = ({ games }: Standings) => (staging.value ? games.slice(0, -1) : games)

  return { beat, staging, skip, told }
})
