import type { Phrase, PhraseKey } from '../game'
import type { PublicSight, Remark } from './sight'

const WORDINGS = 60
const ANSWERS_A_STEP = 2

const ACCUSATIONS: PhraseKey[] = ['suspect', 'exposed', 'lost', 'idle', 'brokeWord']
const ANSWERS: PhraseKey[] = ['deny', 'denySent', 'denyCount', 'retort', 'busted']

const mix = (hash: number, value: number) => Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1)

const hashOf = (text: string, start: number) =>
  [...text].reduce((hash, letter) => mix(hash, letter.charCodeAt(0)), start)

const gameHash = ({ view, past }: PublicSight) => hashOf(view.keywords.join(''), past.length)

/**
 * A die that every bot reads alike throughout one step. Bots are asked to speak again after each remark,
 * so with fresh throws they would all speak in the end; and made of public facts, it is blind to roles.
 */
export function tableDie(sight: PublicSight, sides: number): number {
  return (mix(mix(mix(gameHash(sight), sight.view.step), sides), 0) >>> 8) % sides
}

/** Gives a phrase the next of its wordings, so that the table hears them all before one comes again. */
export function worded(sight: PublicSight, phrase: Phrase): Phrase {
  const { key } = phrase
  const said = sight.talk.filter((remark) => remark.phrase.key === key)
  const signalled = sight.view.passes.filter(({ signal }) => typeof signal !== 'string' && signal.key === key)
  // Each game of a match starts one wording further on, so a line said once a game does not repeat either.
  const first = (hashOf(key + (sight.past[0] ?? sight.view).keywords.join(''), 0) >>> 8) + sight.past.length
  return { ...phrase, variant: (first + said.length + signalled.length) % WORDINGS }
}

export const saidThisStep = ({ talk, view }: PublicSight) => talk.filter((remark) => remark.step === view.step)

export const hasSaid = ({ talk, seat }: PublicSight, key: PhraseKey) =>
  talk.some((remark) => remark.seat === seat && remark.phrase.key === key)

/** Whether this seat has made its own point at this step. Answers and its hand do not count. */
export const hasCommented = (sight: PublicSight) =>
  saidThisStep(sight).some(
    ({ seat, phrase: { key } }) =>
      seat === sight.seat && !ANSWERS.includes(key) && key !== 'thanks' && key !== 'hold' && key !== 'holdNone',
  )

/** An accusation that this seat should answer now. A quarrel is cut short, or the game would wait on it. */
export function openAccusation(sight: PublicSight): Remark | undefined {
  let open: Remark | undefined
  let answers = 0
  for (const remark of saidThisStep(sight)) {
    const { key, seat } = remark.phrase
    if (remark.seat !== sight.seat) {
      if (seat === sight.seat && (answers === 0 ? ACCUSATIONS.includes(key) : key === 'suspect')) open = remark
    } else if (ANSWERS.includes(key)) {
      open = undefined
      answers += 1
    }
  }
  return answers < ANSWERS_A_STEP ? open : undefined
}

export const lastAccused = ({ talk, seat }: PublicSight) =>
  talk.findLast((remark) => remark.seat === seat && ACCUSATIONS.includes(remark.phrase.key))?.phrase.seat

/** Thanks for a word of trust, once a game. */
export function thanks(sight: PublicSight): Phrase | null {
  const friend = saidThisStep(sight).find(
    ({ seat, phrase }) => phrase.key === 'trust' && phrase.seat === sight.seat && seat !== sight.seat,
  )
  return friend && !hasSaid(sight, 'thanks') ? { key: 'thanks', seat: friend.seat } : null
}
