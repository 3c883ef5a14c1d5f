import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { MODES, play, standingsOf, startGame, stepOf, viewFor, waitingFor } from '../../game'
import type { Action, Game, ModeName, Seat } from '../../game'
import type { Intent, Profile, Refusal, TableView } from '../../protocol'
import { AVATARS } from '../../protocol/plain'
import { randomId, type LinkListener } from '../link/table-link'
import type { MessageKey } from '../locales/messages'
import { usePrefs } from '../stores/prefs'
import { useSecrets } from '../stores/secrets'
import { useSpotlight } from '../stores/spotlight'
import { useTable } from '../stores/table'
import { t } from '../words'
import { SCRIPTS, type Script } from './scripts'

const LEARNER = 0
const PERSON = 'learner'
/** A pass is left on show for longer than a stance. */
const PAUSE_MS = { afterPass: 2600, otherwise: 1400 }

function viewOf(id: string, game: Game, profile: Profile, script: Script, paused: boolean): TableView {
  const { mode, rules } = game.deal
  const settings = { mode, rules, length: MODES[mode].length.usual, timer: 0 } as const
  const view = viewFor(game, LEARNER)
  if (view.you && paused) view.you.legal = null
  const only = script.cards[view.step]
  if (only && view.you?.legal?.type === 'pass') view.you.legal.cards = [{ card: only, claims: [] }]
  const others = AVATARS.filter((avatar) => avatar !== profile.avatar).slice(0, MODES[mode].seats - 1)
  const present = { away: false, host: false, ready: false }
  return {
    id,
    title: '',
    reach: 'local',
    settings,
    you: { person: PERSON, seat: LEARNER, host: false, sharing: false },
    seats: [
      { ...profile, ...present, person: PERSON, bot: null },
      ...others.map((avatar) => ({ name: '', avatar, ...present, person: null, bot: 'casual' as const })),
    ],
    onlookers: [],
    knocking: [],
    invitation: null,
    paused: false,
    match: {
      id,
      gameNumber: 1,
      step: `${id}_${view.step}`,
      game: view,
      standings: standingsOf(settings, view.result ? [view.result.record] : []),
      msLeft: null,
    },
  }
}

/** A guided game: the real table and the real rules, with a script in place of the host. */
export const useLesson = defineStore('lesson', () => {
  const [table, prefs, secrets] = [useTable(), usePrefs(), useSecrets()]
  const running = shallowRef<{ id: string; script: Script; game: Game; listener: LinkListener } | null>(null)
  const pausesHeard = ref(0)
  const objection = ref<MessageKey | null>(null)
  let timer: ReturnType<typeof setTimeout> | undefined

  const pause = computed(() => {
    if (!running.value) return undefined
    const { script, game } = running.value
    return script.pauses[stepOf(game)]?.filter(({ only }) => only?.(game) ?? true)[pausesHeard.value]
  })
  const text = computed(() => objection.value ?? pause.value?.text ?? running.value?.script.advice(running.value.game))
  const says = computed(() =>
    text.value ? t(text.value, { one: table.nameAt(1), two: table.nameAt(2), three: table.nameAt(3) }) : '',
  )
  watch(text, (now) => (useSpotlight().rounds = (now && running.value?.script.spotlights[now]) ?? []))

  function show(first = false) {
    if (!running.value) return
    const { id, game, script, listener } = running.value
    const view = viewOf(id, game, prefs.profile, script, pause.value !== undefined)
    listener.receive(first ? { type: 'welcome', token: '', view, talk: [] } : { type: 'view', view })
    const [next] = waitingFor(game)
    clearTimeout(timer)
    if (pause.value || next === undefined || next === LEARNER) return
    timer = setTimeout(
      () => move(next, script.move(game, next)),
      stepOf(game) % 2 ? PAUSE_MS.afterPass : PAUSE_MS.otherwise,
    )
  }

  function move(seat: Seat, action: Action): Refusal | null {
    if (!running.value) return 'no-match'
    const played = play(running.value.game, seat, action)
    if (!played.ok) return played.refusal
    running.value = { ...running.value, game: played.value }
    pausesHeard.value = 0
    show()
    return null
  }

  function answer(intent: Intent): Refusal | null {
    if (intent.type === 'say') {
      const line = {
        id: table.talk.length + 1,
        person: PERSON,
        ...prefs.profile,
        seat: LEARNER,
        gameNumber: 1,
        step: 0,
      }
      running.value?.listener.receive({ type: 'talk', line: { ...line, speech: intent.speech } })
    }
    if (intent.type !== 'act') return null
    objection.value = running.value?.script.objection(intent.action) ?? null
    return objection.value ? null : move(LEARNER, intent.action)
  }

  function begin(mode: ModeName) {
    table.attach((listener) => {
      running.value = { id: randomId(4), script: SCRIPTS[mode], game: startGame(SCRIPTS[mode].deal), listener }
      return {
        request: (intent) => Promise.resolve(answer(intent)),
        close() {
          clearTimeout(timer)
          running.value = objection.value = null
          pausesHeard.value = 0
        },
      }
    })
    show(true)
  }

  function goOn() {
    // The role card stays open while the coach explains it, and no longer.
    if (pause.value?.until === 'next') secrets.roleOpen = false
    pausesHeard.value++
    show()
  }

  watch(
    () => secrets.roleOpen,
    (open) => open && pause.value?.until === 'role' && goOn(),
  )

  return {
    active: computed(() => running.value !== null),
    waits: computed(() => pause.value?.until),
    says,
    begin,
    goOn,
  }
})
