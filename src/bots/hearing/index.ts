import type { Phrase, PhraseKey, Rank, Seat } from '../../game'
import { aboutCards } from './cards'
import { clausesOf, has, type Clause } from './clauses'
import { opinion } from './opinions'
import { question } from './questions'
import { wordsOf, type Named } from './words'

/** What a listener needs to know of the table. */
export interface Room {
  speaker: Seat | null
  seats: readonly (Named & { bot: boolean })[]
  keywords: readonly Rank[]
  /** Whom "you" means when nobody is named and there are more than two seats. */
  lastSpeaker?: Seat
}

export interface Heard {
  to: Seat | null
  /** The quick phrase that says the same; null when in any doubt. */
  meaning: Phrase | null
}

/** Turns of phrase whose "not" clears nobody: "不会是猫吧", "不是猫就是虎", "don't tell me it's Owl". */
const RHETORICAL = /不会.*吧|不是[^，,。 ]+[就还]是|don.?t tell me/i

/** In a line that says two things, the point is the second of each pair: "not me, it's Owl". */
const GIVES_WAY: Partial<Record<PhraseKey, PhraseKey[]>> = {
  deny: ['suspect'],
  trust: ['suspect'],
  holdNone: ['hold'],
  askWhy: ['deny'],
  askHand: ['send', 'hold'],
}

const onlyOne = <T>(items: readonly T[]): T | null => (new Set(items).size === 1 ? (items[0] ?? null) : null)

function mainPoint(phrases: readonly Phrase[]): Phrase | null {
  const points = phrases.filter(({ key }) => !phrases.some((other) => GIVES_WAY[key]?.includes(other.key)))
  const [first] = points
  if (!first || points.some(({ key, seat }) => key !== first.key || seat !== first.seat)) return null
  return first.ranks ? { ...first, ranks: [...new Set(points.flatMap(({ ranks = [] }) => ranks))] } : first
}

const namedIn = (clauses: readonly Clause[]) => clauses.flatMap(({ words }) => words.flatMap(({ seat }) => seat ?? []))

function listenerOf({ speaker, seats, lastSpeaker }: Room): Seat | null {
  if (seats.length === 2 && speaker !== null) return 1 - speaker
  return lastSpeaker === speaker ? null : (lastSpeaker ?? null)
}

/** What a typed line means, in Chinese or English, and whom it is for. */
export function hear(text: string, room: Room): Heard {
  const { clauses, called } = clausesOf(wordsOf(text, room.seats))
  const addressed = onlyOne(called.filter((seat) => seat !== room.speaker))
  const saysYou = clauses.some((clause) => has(clause, 'you'))
  const callsNobody = called.length === 0 && !clauses.some((clause) => has(clause, 'stranger'))
  const you = callsNobody ? listenerOf(room) : addressed
  const named = onlyOne([...called, ...namedIn(clauses)])
  const isDuel = room.seats.length === 2
  // Beside a name, "you" may be that player or the last to speak.
  const isClear = isDuel || namedIn(clauses).length === 0
  const meant = { speaker: room.speaker, you: isClear ? you : addressed, named: isDuel ? you : named }

  const phrases = clauses.flatMap(
    (clause) => question(clause) ?? aboutCards(clause, room.keywords) ?? opinion(clause, meant) ?? [],
  )
  const meaning = RHETORICAL.test(text) ? null : mainPoint(phrases)
  // A line that opens with a name is for that player, unless it passes judgement on them.
  const opener = meaning?.seat === undefined ? clauses[0]?.words[0]?.seat : undefined
  const asked = meaning?.key === 'askHand' ? named : null
  const to = addressed ?? opener ?? asked ?? (saysYou ? you : null)
  return { to: to === room.speaker ? null : to, meaning }
}
