import type { Phrase, Seat } from '../../game'
import { fits, has, shapeOf, type Clause } from './clauses'
import type { Word } from './words'

/** Whom a clause can mean without naming them. */
export interface Meant {
  speaker: Seat | null
  you: Seat | null
  /** Named elsewhere in the line: "Owl? He is lying". */
  named: Seat | null
}

/** What a clause says of somebody: `who` is missing where it is left unsaid, as in "Owl, stop lying". */
interface Verdict {
  who: Word | undefined
  guilty: boolean
  /** The words that lead up to it, where a negation would stand. */
  lead: Word[]
}

const OBJECT_FIRST = [
  /^(name|you) (will|is|not|sure|me) (will |is |not |sure )*(suspect|trust) (not )?$/, // Owl can't be trusted
  /^me (send )?(name |you )?(will |is |not |sure )*(suspect|trust) (not )?$/, // 我给猫担保
]

const POINTING = [
  /^((me sure|think|sure|not|it|is|will|does) )+(name|you|me|they) (sure |think |fine |not is )*$/, // must be owl
  /^(think |not )*(name|you|me|they) (sure )?(sure|not (is|it|is it|does it)|(is )?(not )?it|is not) $/, // 猫不是
]

const isPerson = ({ kind }: Word) => ['name', 'you', 'me', 'they'].includes(kind)
const isOther = (word: Word) => isPerson(word) && word.kind !== 'me'
const unknownIn = (words: readonly Word[]) => words.filter(({ kind }) => kind === 'unknown').length

/** "Owl is lying", "内鬼是猫". */
function described({ words, shape }: Clause): Verdict | null {
  const place = words.findLastIndex(({ kind }) => ['guilty', 'innocent', 'odd', 'fine'].includes(kind))
  const label = words[place]
  if (!label || /guilty .*innocent |innocent .*guilty /.test(shape)) return null
  const guilty = label.kind === 'guilty' || label.kind === 'odd'
  const before = words.slice(0, place)
  const after = words.slice(place + 1)
  const subject = before.findLast((word, index) => isPerson(word) && !isThinker(words, index))
  if (label.kind === 'odd' || label.kind === 'fine') {
    const isSmallTalk = subject?.kind === 'me' && /good|fine|ok|alright|cool|bad/.test(label.text)
    return subject && !isSmallTalk && unknownIn(words) === 0 && !/hand |have /.test(shape)
      ? { who: subject, guilty, lead: before }
      : null
  }
  if (subject) {
    const between = before.slice(before.indexOf(subject))
    return unknownIn(between) <= 3 && unknownIn(after) <= 2 ? { who: subject, guilty, lead: before } : null
  }
  return unknownIn(words) === 0 ? { who: after.find(isPerson), guilty, lead: words } : null
}

/** The "I" of "I don't think" is not the one who is spoken of. */
function isThinker(words: readonly Word[], index: number): boolean {
  const next = words.slice(index + 1).find(({ kind }) => !['not', 'does', 'is', 'sure'].includes(kind))
  return words[index]?.kind === 'me' && ['think', 'trust', 'suspect'].includes(next?.kind ?? '')
}

/** "I trust Owl", "投猫", "猫可以排除". */
function judged({ words, shape }: Clause): Verdict | null {
  const place = words.findIndex(({ kind }) => kind === 'suspect' || kind === 'trust')
  const verb = words[place]
  if (!verb) return null
  const lead = words.slice(0, place)
  const after = words.slice(place + 1)
  // "I believe it is Owl" is no word of trust.
  if (/trust (it )?(not )?is /.test(shape)) return pointedAt(words.with(place, { ...verb, kind: 'think' }))
  const who = after.find(isPerson)
  const guilty = verb.kind === 'suspect'
  if (!who) return fits(shape, OBJECT_FIRST) ? { who: lead.find(isOther), guilty, lead: words } : null
  if (who.kind === 'me') return /^(please |you |all )*not suspect me /.test(shape) ? { who, guilty, lead } : null
  const isAnothersView = lead.some(isOther)
  const between = after.slice(0, after.indexOf(who))
  if (isAnothersView || unknownIn(between) > 0 || unknownIn(words) > 3) return null
  return { who, guilty, lead: [...lead, ...between] }
}

/** "It's Owl", "not me", "猫没跑了". */
function pointedAt(words: Word[]): Verdict | null {
  const rest = words.filter((word, index) => !isThinker(words, index) && word.kind !== 'all')
  const shape = shapeOf(rest)
  if (!fits(shape, POINTING) || /^(will|does|not will) \w+ $/.test(shape)) return null
  return { who: rest.findLast(isPerson), guilty: true, lead: rest }
}

/** Null where a "not" may belong to something else: "Owl is not talking, sus". */
function isNegated(lead: readonly Word[]): boolean | null {
  const first = lead.findIndex(({ kind }) => kind === 'not' || kind === 'no')
  if (first < 0) return false
  const scope = lead.slice(first)
  if (scope.some(({ kind }) => ['unknown', 'send', 'rank', 'hand', 'aside'].includes(kind))) return null
  return scope.filter(({ kind }) => kind === 'not' || kind === 'no').length % 2 === 1
}

function seatOf(who: Word | undefined, { speaker, you, named }: Meant): Seat | null {
  if (who?.kind === 'name') return who.seat ?? null
  if (who?.kind === 'me') return speaker
  return who?.kind === 'you' ? you : named
}

/** Suspicion, trust, or the speaker's denial. */
export function opinion(clause: Clause, meant: Meant): Phrase | null {
  if (has(clause, 'aside', 'or', 'who', 'what', 'why', 'stranger')) return null
  if (has(clause, 'denial')) return { key: 'deny' }
  // "I doubt Owl is lying" clears Owl, where "I doubt Owl" does not.
  if (clause.words.some(({ text }) => text === 'doubt') && has(clause, 'guilty', 'innocent', 'fine')) return null
  const others = clause.words.filter(({ kind }) => kind === 'name' || kind === 'you')
  if (new Set(others.map((word) => seatOf(word, meant))).size > 1) return null
  if (/(name|you|they|all) (does )?(not )?think /.test(clause.shape)) return null

  const verdict = described(clause) ?? judged(clause) ?? pointedAt(clause.words)
  const negated = verdict && isNegated(verdict.lead)
  if (!verdict || negated === null) return null
  const guilty = verdict.guilty !== negated
  const seat = seatOf(verdict.who, meant)
  if (verdict.who?.kind === 'me' || (seat !== null && seat === meant.speaker)) {
    return guilty || clause.isQuestion ? null : { key: 'deny' }
  }
  // To ask "are you the chameleon?" is to suspect; other questions state no view.
  const isAsked = clause.isQuestion || /^(does|is it) /.test(clause.shape) || clause.words[0]?.text === 'is'
  if (seat === null || (isAsked && !(verdict.who?.kind === 'you' && guilty && !negated))) return null
  return { key: guilty ? 'suspect' : 'trust', seat }
}
