import { at, type Card, type GameRecord, type Phrase, type PhraseKey } from '../game'
import type { PublicSight, Remark } from './sight'

const WORDINGS = 60
const ANSWERS_A_STEP = 2

const ACCUSATIONS: PhraseKey[] = ['suspect', 'exposed', 'lost', 'idle', 'brokeWord', 'liar', 'shortCount', 'heldBack']
const ANSWERS: PhraseKey[] = ['deny', 'denySent', 'denyCount', 'retort', 'busted']

/** 2³² divided by the golden ratio: multiplying by it spreads near numbers far apart. */
const SPREAD = 0x9e3779b1

function mix(hash: number, value: number): number {
  const folded = hash ^ (hash >>> 15)
  return Math.imul(folded ^ value, SPREAD)
}

/** The same whole number for the same text. The low bits of a product vary least, so they are dropped. */
function hashOf(text: string): number {
  const codes = [...text].map((letter) => letter.charCodeAt(0))
  return mix(codes.reduce(mix, 0), 0) >>> 8
}

/**
 * A die that every bot reads alike throughout one step. Bots are asked to speak again after each remark,
 * so with fresh throws they would all speak in the end; and made of public facts, it is blind to roles.
 */
export function tableDie({ view, past }: PublicSight, sides: number): number {
  return hashOf([past.length, view.keywords, view.step, sides].join()) % sides
}

function firstKeywordsOf(game: GameRecord | PublicSight['view']): Card[] {
  return 'dispatches' in game ? at<{ keywords: Card[] }>(game.dispatches, 0).keywords : game.keywords
}

/** Gives a phrase the next of its wordings, so that the table hears them all before one comes again. */
export function withWording({ view, talk, past }: PublicSight, phrase: Phrase): Phrase {
  const speeches = [...talk.map((remark) => remark.phrase), ...view.passes.map((pass) => pass.signal)]
  const timesSaid = speeches.filter((speech) => typeof speech !== 'string' && speech.key === phrase.key).length
  // Each game of a match starts one wording further on, so a line said once a game does not repeat either.
  const firstOfMatch = hashOf(phrase.key + firstKeywordsOf(past[0] ?? view).join())
  return { ...phrase, variant: (firstOfMatch + past.length + timesSaid) % WORDINGS }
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
