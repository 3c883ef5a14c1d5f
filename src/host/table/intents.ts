import { MODES, ok, refuse, stepOf, type BotLevel, type Result, type Seat, type Speech } from '../../game'
import { lengthOf, LIMITS, nameFits, type Intent, type Profile, type Refusal, type Settings } from '../../protocol'
import { newInvite, secureRandom } from '../secrets'
import { JOURNAL_FORMAT, type Entry, type Person, type Roster } from './entries'
import { botAt, freeSeats, onlookersOf, personAt, personWithId, seatsOf, squeezed } from './roster'
import { withBot, withoutBot, withoutPerson, withPerson } from './roster'
import { isRunning, nextLineId, stepId, type TableState } from './state'

export type Proposal = Result<Entry, Refusal>
type IsHere = (person: Person | undefined) => boolean

/** Intents that need more than the table's state are the table's own business. */
export type StateIntent = Exclude<Intent, { type: 'next' | 'admit' | 'close' }>

const newDeal = ({ settings }: TableState) => MODES[settings.mode].deal(settings.rules, secureRandom)
const reseat = (roster: Roster): Proposal => ok({ type: 'roster', roster })

export const dealEntry = (state: TableState): Entry => ({ type: 'deal', deal: newDeal(state) })

export function talkEntry(
  state: TableState,
  speaker: Profile & { id?: string; seat: Seat | null },
  speech: Speech,
): Entry {
  const { match } = state
  const { id: person = null, name, avatar, seat } = speaker
  const when = { gameNumber: match?.gameNumber ?? 0, step: match ? stepOf(match.game) : 0 }
  return { type: 'talk', line: { id: nextLineId(state), person, name, avatar, seat, ...when, speech } }
}

/** The entry that would carry out an intent. The rules have their say when it is applied. */
export function propose(state: TableState, by: Person, intent: StateIntent, isHere: IsHere): Proposal {
  const { match, roster } = state
  if ('step' in intent && (!match || intent.step !== stepId(match))) return refuse(match ? 'stale' : 'no-match')
  if ('seat' in intent && intent.seat !== null && !seatsOf(state).includes(intent.seat)) return refuse('bad-message')

  switch (intent.type) {
    case 'act': {
      const { action } = intent
      if (by.seat === null) return refuse('not-seated')
      const text = action.type === 'pass' && typeof action.signal === 'string' ? action.signal : ''
      return lengthOf(text) > LIMITS.signalLength
        ? refuse('signal-too-long')
        : ok({ type: 'move', seat: by.seat, action })
    }
    case 'say':
      return say(state, by, intent.speech)
    case 'profile':
      return nameFits(intent.profile.name)
        ? reseat(withPerson(roster, { ...by, ...intent.profile }))
        : refuse('name-too-long')
    case 'sit':
      if (match) return refuse('match-running')
      if (intent.seat !== null && !freeSeats(state).includes(intent.seat)) return refuse('seat-taken')
      if (intent.seat === null && onlookersOf(roster).length >= LIMITS.onlookers) return refuse('table-full')
      return reseat(withPerson(roster, { ...by, seat: intent.seat }))
    case 'leave':
      return reseat(match && by.seat !== null ? withBot(roster, by.seat, 'casual') : withoutPerson(roster, by.id))
    case 'settings':
      return configure(state, intent.settings)
    case 'bot':
      return seatBot(state, intent.seat, intent.level, isHere)
    case 'remove':
      return remove(state, by, intent.person, isHere)
    case 'hand-over': {
      const newcomer = personWithId(roster, intent.person)
      if (newcomer?.seat !== null) return refuse('no-such-person')
      if (isHere(personAt(roster, intent.seat))) return refuse('seat-taken')
      return reseat(withPerson(roster, { ...newcomer, seat: intent.seat }))
    }
    case 'start':
      return start(state)
    case 'deal':
      return ok(dealEntry(state))
    case 'lobby': {
      // Whoever a bot stood in for has not come back, so the seat is simply the bot's now.
      const people = roster.people.filter((person) => !botAt(roster, person.seat))
      return ok({ type: 'lobby', settings: state.settings, roster: { ...roster, people } })
    }
  }
}

function say(state: TableState, by: Person, speech: Speech): Proposal {
  if (speech === '') return refuse('talk-empty')
  if (typeof speech === 'string' && lengthOf(speech) > LIMITS.talkLength) return refuse('talk-too-long')
  return ok(talkEntry(state, by, speech))
}

function configure(state: TableState, settings: Settings): Proposal {
  if (state.match) return refuse('match-running')
  const { seats } = MODES[settings.mode]
  const roster = seats < seatsOf(state).length ? squeezed(state.roster, seats) : state.roster
  return roster ? ok({ type: 'lobby', settings, roster }) : refuse('too-many-players')
}

function seatBot({ roster, match }: TableState, seat: Seat, level: BotLevel | null, isHere: IsHere): Proposal {
  const owner = personAt(roster, seat)
  if (isHere(owner)) return refuse('seat-taken')
  if (level) return reseat(withBot(roster, seat, level))
  return match && !owner ? refuse('match-running') : reseat(withoutBot(roster, seat))
}

function remove({ roster, match }: TableState, by: Person, id: string, isHere: IsHere): Proposal {
  const person = personWithId(roster, id)
  if (!person || person.id === by.id) return refuse('no-such-person')
  // They know the invitation, so it must change. An absent onlooker, whom the host cannot see, could be them too.
  const people = withoutPerson(roster, id).people.filter((other) => other.seat !== null || other.host || isHere(other))
  const without = { ...roster, people, invite: newInvite() }
  return reseat(match && person.seat !== null ? withBot(without, person.seat, 'casual') : without)
}

function start(state: TableState): Proposal {
  if (isRunning(state)) return refuse('match-running')
  if (freeSeats(state).length > 0) return refuse('seats-empty')
  const { id, title, reach, settings, roster } = state
  return ok({
    format: JOURNAL_FORMAT,
    type: 'match',
    table: { id, title, reach },
    number: state.matchesStarted + 1,
    at: Date.now(),
    settings,
    roster,
    deal: newDeal(state),
  })
}
