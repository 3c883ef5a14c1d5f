import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { GameView } from '../../game'
import type { TableView } from '../../protocol'
import { useConnection } from './connection'

const withNobody = <Game extends GameView>(game: Game): Game => ({ ...game, you: null })

function covered({ you, match, ...rest }: TableView): TableView {
  return {
    ...rest,
    you: { ...you, person: null, seat: null },
    match: match && { ...match, game: withNobody(match.game), guess: null },
  }
}

/** Who holds a screen that is passed round, and so whose view may be drawn on it. */
export const useHolder = defineStore('holder', () => {
  const connection = useConnection()
  const holder = ref<string | null>(null)
  let asking = false

  const isShared = computed(() => (connection.view?.you.people.length ?? 0) > 1)
  /** Whose view the host is sending to a shared screen. */
  const sent = computed(() => (isShared.value ? (connection.view?.you.person ?? null) : null))
  const isLeftOver = computed(() => sent.value !== null && sent.value !== holder.value)
  /** A cover cannot wait for the host's public view, which on a bad network may be long in coming. */
  const view = computed(() => (connection.view && isLeftOver.value ? covered(connection.view) : connection.view))
  const person = computed(() => (isLeftOver.value ? null : sent.value))

  async function take(next: string) {
    holder.value = next
    asking = true
    await connection.request({ type: 'look', person: next })
    asking = false
  }

  function release() {
    holder.value = null
  }

  watch(isLeftOver, (leftOver) => leftOver && connection.request({ type: 'look', person: null }))
  // The host covers the screen itself at each deal and each reconnection.
  watch(sent, (now) => now === null && !asking && release())

  return { view, isShared, person, take, release }
})
