import { defineStore } from 'pinia'
import { computed, ref, watchEffect } from 'vue'
import type { Speech } from '../../game'
import { nameOf, spoken, t } from '../words'
import { useTable } from './table'

/** The table's talk in the reader's language, and how much of it they have not seen. */
export const useTalk = defineStore('talk', () => {
  const table = useTable()
  /** How many talk panels are on screen. */
  const panels = ref(0)
  const readUpTo = ref(0)

  const lines = computed(() =>
    table.talk.map((line) => {
      const name = table.faceOf(line.person)?.name ?? nameOf(line)
      return {
        id: line.id,
        seat: line.seat,
        gameNumber: line.gameNumber,
        own: line.person === table.view?.you.person,
        face: { name: line.seat === null ? `${name} (${t('lobby.onlooker')})` : name, avatar: line.avatar },
        text: spoken(line.speech, table.faces),
      }
    }),
  )
  const unread = computed(
    () =>
      table.talk.filter((line) => line.id > readUpTo.value && line.gameNumber === (table.match?.gameNumber ?? 0))
        .length,
  )

  watchEffect(() => {
    if (panels.value > 0 || !table.live) readUpTo.value = table.talk.at(-1)?.id ?? 0
  })

  const say = (speech: Speech) => table.send({ type: 'say', speech })

  return { lines, panels, unread, say }
})
