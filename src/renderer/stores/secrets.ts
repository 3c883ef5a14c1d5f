import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { PassView } from '../../game'
import { usePrefs } from './prefs'
import { useTable } from './table'
import { useTickets } from './tickets'

/** What a neighbour could see. Anything covered is left out of the page, not merely hidden. */
export const useSecrets = defineStore('secrets', () => {
  const table = useTable()
  const prefs = usePrefs()
  const tickets = useTickets()
  const roleOpen = ref(false)
  const roleSeen = ref(false)
  const looking = ref(false)

  const sharing = computed(() => {
    const seatsHere = tickets.kept.filter((ticket) => ticket.table === table.view?.id && !ticket.watch)
    return table.view?.you.sharing === true || seatsHere.length > 1
  })
  const guarded = computed(() => sharing.value || prefs.coverHand)
  const handOpen = computed(() => !guarded.value || looking.value)

  /** The passes. A face-down card beside its claim would show a lie, so its courier sees it only with their role. */
  const passes = computed((): PassView[] =>
    (table.game?.passes ?? []).map((pass) => (pass.faceUp || roleOpen.value ? pass : { ...pass, card: null })),
  )

  function cover() {
    roleOpen.value = looking.value = false
  }

  useEventListener(window, 'blur', cover)
  useEventListener(document, 'visibilitychange', cover)
  watch(roleOpen, (open) => (roleSeen.value ||= open))
  watch(
    () => `${table.gameKey} ${table.seat}`,
    () => {
      cover()
      roleSeen.value = false
    },
  )

  return { roleOpen, roleSeen, looking, sharing, guarded, handOpen, passes, cover }
})
