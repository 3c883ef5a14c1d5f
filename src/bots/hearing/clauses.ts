import type { Seat } from '../../game'
import type { Kind, Word } from './words'

/** Part of a line that says one thing. */
export interface Clause {
  words: Word[]
  /** The kinds of its words, each followed by a space, for patterns to match. */
  shape: string
  isQuestion: boolean
}

export const shapeOf = (words: readonly Word[]) => words.map(({ kind }) => `${kind} `).join('')

export const has = ({ words }: Clause, ...kinds: Kind[]) => words.some(({ kind }) => kinds.includes(kind))

export const fits = (shape: string, patterns: readonly RegExp[]) => patterns.some((pattern) => pattern.test(shape))

/** A longer clause is no quick phrase, and would be slow to match. */
const MOST_WORDS = 24

/** Where people run two clauses together: the shape before the break, and after it. */
const RUN_ON: [RegExp, RegExp][] = [
  [/not (is )?(name|you|me) $/, /^(sure )?(is (name|you) |me |not )/], // not cat | it's owl
  [/is (name|you) $/, /^not (is )?(name|you|me) /], // it's owl | not cat
  [/(guilty|innocent) $/, /^(and )?(me (not )?(suspect|trust|think|is)|suspect (name|you|they)) /], // owl sus | vote him
  [/(guilty|innocent) $/, /^(and )?(name|you|they) (is|not) /], // cat is clean | owl is sus
  [/(suspect|trust) (name|you) $/, /^(and )?(they|me (not )?(suspect|trust)|not (suspect|trust|name)) /], // 投猫 | 别投虎
  [/rank $/, /^(and )?(me )?(not|no) (have )?rank /], // 我有7 | 没有J
  [/(not|no) (have )?rank $/, /^(me )?have rank /], // 没有J | 有7
  [/^(no|fine) $/, /^(is|me|you|name|we|who|what|why|not|send|suspect) /], // no | it's owl
]

/** A name that opens a clause of these shapes says whom it is for, and is no part of what is said. */
const CALLS_FIRST = [
  /^name (you )?$/, // owl!
  /^name (you|me|we|who|what|why|whatHand|whatView|haveAny|denial|please) /, // owl what do you hold
  /^name (will|does|is|have) you /, // owl can you
  /^name ((will |not )?send|rank (please|send)) /, // owl send the 7
  /^name (is )?not (suspect |trust |is )?me /, // 猫别怀疑我
]

/** The same for a name that closes one. */
const CALLS_LAST = [
  /(who|what|why) .*(you|me|hand|guilty|it) (.* )?(?<!(suspect|trust|not|is) )name $/, // what do you hold owl
  /who .*you (suspect|think it is) name $/, // who do you suspect owl
  /(whatHand|whatView|rank|please|denial|hand|keyCard) name $/, // send the 7 owl
  /((not|suspect|trust) (is )?me|(suspect|trust|is) you) name $/, // I trust you owl
  /(you .*(guilty|innocent|have)|^me .*(guilty|innocent)) name $/, // you're lying owl
  /^(why |(unknown )+)name $/, // nice try owl
]

type Part = Omit<Clause, 'shape'>

/** Whether a mark ends a clause. None does in "7, J, and K" or in "suspect: Owl". */
function isBreak({ kind, text }: Word, before: string, after: string): boolean {
  if (text === ':') return !/suspect $/.test(before)
  const isInList = /rank $/.test(before) && /^(and )?rank /.test(after)
  return text === '?' || (kind === 'stop' && !isInList)
}

function parts(words: readonly Word[]): Part[] {
  const found: Part[] = []
  let part: Part = { words: [], isQuestion: false }
  for (const [index, word] of words.entries()) {
    if (word.kind === 'asks') part.isQuestion = true
    else if (word.kind !== 'stop') part.words.push(word)
    const before = shapeOf(part.words)
    const after = shapeOf(words.slice(index + 1))
    const runsOn = RUN_ON.some(([first, second]) => first.test(before) && second.test(after))
    if (!runsOn && !isBreak(word, before, after)) continue
    found.push(part)
    part = { words: [], isQuestion: false }
  }
  return [...found, part].filter((one) => one.words.length > 0 && one.words.length <= MOST_WORDS)
}

/** The clauses of a line, and the seats that it calls by name. */
export function clausesOf(line: readonly Word[]): { clauses: Clause[]; called: Seat[] } {
  const called: Seat[] = []
  const clauses: Clause[] = []
  for (const { words, isQuestion } of parts(line)) {
    const shape = shapeOf(words)
    const call = fits(shape, CALLS_FIRST) ? words.shift() : fits(shape, CALLS_LAST) ? words.pop() : undefined
    if (call?.seat !== undefined) called.push(call.seat)
    if (words.length) clauses.push({ words, shape: shapeOf(words), isQuestion })
  }
  return { clauses, called: [...new Set(called)] }
}
