import type { Seat } from '../../game'
import type { Kind, Word } from './words'

/** Part of a line that says one thing. */
export interface Clause {
  words: Word[]
  /** The kinds of its words, each followed by a space, for patterns to match. */
  shape: string
  isQuestion: boolean
}

const shapeOf = (words: readonly Word[]) => words.map(({ kind }) => `${kind} `).join('')

export const has = ({ words }: Clause, ...kinds: Kind[]) => words.some(({ kind }) => kinds.includes(kind))

/** Where people run two clauses together: the shape before the break, and after it. */
const RUN_ON: [RegExp, RegExp][] = [
  [/not (is )?(name|you|me) $/, /^(sure )?(is (name|you) |me |not )/],
  [/is (name|you) $/, /^not (is )?(name|you|me) /],
  [
    /(guilty|innocent) $/,
    /^(and )?(me (not )?(suspect|trust|think|is) |(name|you|they) (is|not) |suspect (name|you|they) )/,
  ],
  [/(suspect|trust) (name|you) $/, /^(and )?(they |me (not )?(suspect|trust) |not (suspect|trust|name) )/],
  [/rank $/, /^(and )?(me )?(not|no) (have )?rank /],
  [/(not|no) (have )?rank $/, /^(me )?have rank /],
  [/^(no|fine) $/, /^(is|me|you|name|we|who|what|why|not|send|suspect) /],
]

/** A name that opens or closes a clause in these shapes says whom it is for, and is no part of what is said. */
const CALLS_FIRST =
  /^name (you|me|we|who|what|why|whatHand|whatView|please|will (you|send)|does you|is you|have you|(not )?send|not (suspect|trust) me|(is )?not (is )?me|denial|haveAny|rank (please|send)) /
const CALLS_LAST =
  /^(.*(who|what|why) (?!.*(suspect|trust|not|is) name $).*(you|me|hand|guilty|it) .*|.*(whatHand|whatView|rank|please|denial|hand|keyCard) |.*(not|suspect|trust) (is )?me |.*you .*(guilty|innocent|have) |.*(suspect|trust|is) you |me .*(guilty|innocent) |why |(unknown )+|who .*you (suspect|think it is) )name $/

function parts(words: readonly Word[]): { words: Word[]; isQuestion: boolean }[] {
  const found = [{ words: [] as Word[], isQuestion: false }]
  for (const [index, word] of words.entries()) {
    const part = found[found.length - 1] ?? { words: [], isQuestion: false }
    const rest = shapeOf(words.slice(index + 1))
    // A mark ends nothing in "7, J, and K" or in "suspect: Owl".
    const isInList =
      word.text === ':'
        ? /suspect $/.test(shapeOf(part.words))
        : words[index - 1]?.kind === 'rank' && /^(and )?rank /.test(rest)
    if (word.kind === 'asks') part.isQuestion = true
    else if (word.kind !== 'stop') part.words.push(word)
    const runsOn = RUN_ON.some(([before, after]) => before.test(shapeOf(part.words)) && after.test(rest))
    const isMarked = word.text === '?' || (word.kind === 'stop' && !isInList)
    if (isMarked || runsOn) found.push({ words: [], isQuestion: false })
  }
  return found.filter((part) => part.words.length > 0)
}

/** The clauses of a line, and the seats that it calls by name. */
export function clausesOf(line: readonly Word[]): { clauses: Clause[]; called: Seat[] } {
  const called: Seat[] = []
  const clauses: Clause[] = []
  for (const { words, isQuestion } of parts(line)) {
    const shape = shapeOf(words)
    const callsFirst = /^name (you )?$/.test(shape) || CALLS_FIRST.test(shape)
    const call = callsFirst ? words.shift() : CALLS_LAST.test(shape) ? words.pop() : undefined
    if (call?.seat !== undefined) called.push(call.seat)
    if (words.length) clauses.push({ words, shape: shapeOf(words), isQuestion })
  }
  return { clauses, called: [...new Set(called)] }
}
