import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { useWindowValue } from '../browser/storage'
import { useSecrets } from '../stores/secrets'
import { useTable } from '../stores/table'

/** One screen, passed round: who holds it now, and who should have it next. */
export const useTurns = defineStore('turns', () => {
  const table = useTable()
  const secrets = useSecrets()
  /** Who has asked to look. The host sends their view a moment later. */
  const holder = ref<string | null>(null)
  const looked = useWindowValue('looked', { game: '', people: [] as string[] })

  /** Whose secrets this window has. */
  const viewer = computed(() => (table.isShared ? (table.view?.you.person ?? null) : null))
  /** The last player has let go, but the public view has yet to arrive. Nothing of the table may be drawn. */
  const clearing = computed(() => viewer.value !== null && viewer.value !== holder.value)

  const hasLooked = (person: string) => looked.value.game === table.gameKey && looked.value.people.includes(person)

  /** First everyone sees their role, the first to move last, so that they keep the screen. Then whoever must move. */
  const next = computed(() => {
    const { match } = table
    if (!match || match.game.result || match.suspense) return null
    const movers = table.ownSeats.filter(({ seat }) => match.game.waitingFor.includes(seat))
    const inTurn = [...table.ownSeats.filter((one) => !movers.includes(one)), ...movers]
    const unbriefed = inTurn.find(({ person }) => !hasLooked(person))
    if (unbriefed) return { person: unbriefed.person, to: 'see-role' } as const
    return movers[0] && !match.huddle ? ({ person: movers[0].person, to: 'move' } as const) : null
  })

  async function take(person: string) {
    holder.value = person
    if (!(await table.send({ type: 'look', person }))) holder.value = null
  }

  /** Taking the screen was their peek, so they need not ask again. */
  function showSecretsOf(person: string) {
    secrets.uncover('hand')
    if (!hasLooked(person) && table.game?.you) secrets.uncover('role')
  }

  function cover() {
    const person = holder.value
    holder.value = null
    if (person === null || hasLooked(person)) return
    const earlier = looked.value.game === table.gameKey ? looked.value.people : []
    looked.value = { game: table.gameKey, people: [...earlier, person] }
  }

  watch(clearing, (now) => now && table.send({ type: 'look', person: null }), { immediate: true })
  watch(viewer, (now, before) => {
    if (now !== null && now === holder.value) showSecretsOf(now)
    // The host covers the screen itself at each deal and each reconnection.
    if (now === null && holder.value === before) holder.value = null
  })
  watch([() => Boolean(table.game?.you?.legal), () => Boolean(table.game?.result)], ([hasMove, isOver], [hadMove]) => {
    if (viewer.value !== null && (isOver || (hadMove && !hasMove))) cover()
  })

  return { viewer, clearing, next, take, cover }
})
