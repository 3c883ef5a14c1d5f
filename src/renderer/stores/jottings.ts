import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { Card, Claim, Seat, Speech } from '../../game'
import { useTable } from './table'

const MARKS = ['none', 'suspect', 'trust'] as const
const PREFIX = 'jottings '

interface Jottings {
  table: string
  game: string
  marks: Partial<Record<Seat, (typeof MARKS)[number]>>
  step: string
  draft: { card: Card | null; claim: Claim | null; signal: Speech }
  talk: string
}

const noDraft = () => ({ card: null, claim: null, signal: '' })
const blank = (table: string): Jottings => ({ table, game: '', marks: {}, step: '', draft: noDraft(), talk: '' })
const read = (key: string) => JSON.parse(localStorage.getItem(key) ?? 'null') as Jottings | null

/** What a player has begun or noted but not sent. It outlives the window, so that a drop loses none of it. */
export const useJottings = defineStore('jottings', () => {
  const table = useTable()
  const jottings = ref(blank(''))
  const key = computed(() => table.view && PREFIX + table.view.you.person)

  function load(own: string, tableId: string) {
    // Windows of one browser share this storage, so only other tables' leavings are swept.
    for (const other of Object.keys(localStorage)) {
      if (other.startsWith(PREFIX) && read(other)?.table !== tableId) localStorage.removeItem(other)
    }
    jottings.value = read(own) ?? blank(tableId)
  }

  watch(
    [key, () => table.match?.step],
    ([own, step = ''], [before]) => {
      if (!own || !table.view) return
      if (own !== before) load(own, table.view.id)
      const game = table.gameKey
      if (jottings.value.game !== game) Object.assign(jottings.value, { game, marks: {} })
      if (jottings.value.step !== step) Object.assign(jottings.value, { step, draft: noDraft() })
    },
    { immediate: true },
  )
  watch(jottings, () => key.value && localStorage.setItem(key.value, JSON.stringify(jottings.value)), { deep: true })

  /** Whether the player tried to send a claim that their role rules out. A neighbour must not be left to read that. */
  const claimRefused = ref(false)
  watch(
    () => [jottings.value.draft.card, jottings.value.draft.claim],
    () => (claimRefused.value = false),
  )
  useEventListener(window, 'blur', () => claimRefused.value && (jottings.value.draft.claim = null))

  const markOf = (seat: Seat) => jottings.value.marks[seat] ?? 'none'

  function cycleMark(seat: Seat) {
    jottings.value.marks[seat] = MARKS[(MARKS.indexOf(markOf(seat)) + 1) % MARKS.length]
  }

  return {
    draft: computed(() => jottings.value.draft),
    talk: computed({ get: () => jottings.value.talk, set: (text) => (jottings.value.talk = text) }),
    claimRefused,
    markOf,
    cycleMark,
  }
})
