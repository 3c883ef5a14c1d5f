import { ref, watch } from 'vue'
import type { GameView } from '../../game'
import { outcomeOf, scoreLines } from '../reveal/outcome'
import { usePrefs } from '../stores/prefs'
import { useSecrets } from '../stores/secrets'
import { useTable } from '../stores/table'
import { useTalk } from '../stores/talk'
import { cardName, listOf, passSentence, signalOf, t } from '../words'
import { sound } from './sounds'

const KEPT = 8
/** Waking the sound device is slow, and must not hold up the picture. */
const SOUND_DELAY_MS = 120

/** Tells what happens at the table to those who cannot see it, in words and sounds. Only what is public. */
export function useAnnouncements() {
  const [table, talk, prefs, secrets] = [useTable(), useTalk(), usePrefs(), useSecrets()]
  const announcements = ref<{ id: number; text: string }[]>([])
  let count = 0

  const announce = (text: string) =>
    (announcements.value = [...announcements.value.slice(1 - KEPT), { id: count++, text }])

  const cue: typeof sound = (name) => {
    // Four windows on one computer must not each ring.
    if (prefs.muted || (secrets.sharing && !document.hasFocus())) return
    setTimeout(sound, SOUND_DELAY_MS, name)
  }

  function tellPasses(game: GameView, before: GameView) {
    for (const [round, pass] of game.passes.entries()) {
      const earlier = before.passes[round]
      if (!earlier) {
        announce(
          `${passSentence({ ...pass, card: pass.faceUp ? pass.card : null }, table.faces)}: ${signalOf(pass, table.faces)}`,
        )
        cue('pass')
      }
      if (pass.stance && !earlier?.stance) {
        const turned = earlier && pass.faceUp && !earlier.faceUp ? `: ${cardName(pass.card, game.keywords)}` : ''
        announce(`${table.nameAt(pass.to)} ${t(`stanceTaken.${pass.stance}`)}${turned}`)
      }
    }
    for (const n of game.reports.slice(before.reports.length)) {
      announce(t('ledger.report', { n }))
      cue('report')
    }
  }

  watch(
    () => table.match,
    (match, before) => {
      if (!match || !table.live || match.step === before?.step) return
      const { game } = match
      if (match.id !== before?.id || match.gameNumber !== before.gameNumber) {
        announce(`${t('table.keywords')}: ${listOf(game.keywords.map((card) => cardName(card)))}`)
        cue('deal')
      } else if (game.result) {
        const { headline, detail } = outcomeOf(game.result.record, table.faces)
        announce([headline, detail, ...scoreLines(game.result, table.faces)].filter(Boolean).join('\n'))
        cue('reveal')
      } else tellPasses(game, before.game)
      if (game.you?.legal) cue('turn')
    },
  )

  watch(
    () => talk.lines.at(-1),
    (line, before) => {
      if (line && table.live && !line.own && line.id !== before?.id)
        announce(t('talk.said', { name: line.face.name, text: line.text }))
    },
  )

  watch(
    () => table.view?.knocking.length ?? 0,
    (waiting, before) => waiting > before && cue('knock'),
  )

  return announcements
}
