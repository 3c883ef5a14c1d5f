import { at, VOICES, type Card, type GameRecord, type Phrase, type PhraseKey, type Speech, type Voice } from '../game'
import type { PublicSight, Remark } from './sight'

const WORDINGS = 60
const ANSWERS_A_STEP = 2

const ACCUSATIONS: PhraseKey[] = [
  ...(['suspect', 'hunch', 'seconded', 'persuaded'] as const),
  ...(['exposed', 'onlyOne', 'narrowed', 'cardCount', 'lost', 'idle', 'brokeWord'] as const),
  ...(['liar', 'shortCount', 'heldBack', 'wasted', 'burnt'] as const),
]
const DEFENCES: PhraseKey[] = ['deny', 'denySent', 'denyCount', 'denyEarlier', 'denyGiver', 'retort', 'busted']
const ASIDES: PhraseKey[] = ['hold', 'holdNone', 'handSecret', 'thanks', 'noted', 'puzzled', 'willTry', 'allOpen']

/** A bot's voice goes with its avatar, which everyone can see. */
const AVATARS_BY_VOICE: Record<Voice, string[]> = {
  showman: ['fox', 'otter', 'raccoon', 'parrot', 'monkey'],
  sleuth: ['owl', 'crane', 'penguin', 'elephant', 'octopus'],
  blunt: ['cat', 'tiger', 'frog', 'lion', 'bear'],
  timid: ['hare', 'panda', 'deer', 'koala', 'sheep'],
}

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

/** Gives a phrase its speaker's voice and the next of its wordings, so that all are heard before one comes again. */
export function withWording({ view, talk, past, avatars, seat }: PublicSight, phrase: Phrase): Phrase {
  const speeches = [...talk.map((remark) => remark.phrase), ...view.passes.map((pass) => pass.signal)]
  const voiced = VOICES.findIndex((name) => AVATARS_BY_VOICE[name].includes(avatars[seat] ?? ''))
  const voice = voiced < 0 ? undefined : voiced
  const isSame = (speech: Speech) => typeof speech !== 'string' && speech.key === phrase.key && speech.voice === voice
  // Each game of a match starts one wording further on, so a line said once a game does not repeat either.
  const firstOfMatch = hashOf(phrase.key + firstKeywordsOf(past[0] ?? view).join())
  const variant = (firstOfMatch + past.length + (voice ?? 0) + speeches.filter(isSame).length) % WORDINGS
  return { ...phrase, variant, ...(voice !== undefined && { voice }) }
}

export const isAccusation = ({ key }: Phrase) => ACCUSATIONS.includes(key)

/** The first of these that nobody has made already, by this seat's word or at this step. */
export function firstNew(sight: PublicSight, phrases: readonly Phrase[]): Phrase | null {
  const heard = sight.talk.filter(({ seat, step }) => seat === sight.seat || step === sight.view.step)
  const isNew = (phrase: Phrase) =>
    !heard.some(({ phrase: { key, seat } }) => key === phrase.key && seat === phrase.seat)
  return phrases.find(isNew) ?? null
}

export const saidThisStep = ({ talk, view }: PublicSight) => talk.filter((remark) => remark.step === view.step)

export const hasSaid = ({ talk, seat }: PublicSight, key: PhraseKey) =>
  talk.some((remark) => remark.seat === seat && remark.phrase.key === key)

/** Whether this seat has made its own point at this step. Answers and its hand do not count. */
export const hasCommented = (sight: PublicSight) =>
  saidThisStep(sight).some(
    ({ seat, phrase: { key } }) => seat === sight.seat && !DEFENCES.includes(key) && !ASIDES.includes(key),
  )

/** What bots have said at this step. People get their answers line by line, from `chooseAnswer`. */
const saidByBots = (sight: PublicSight) => saidThisStep(sight).filter(({ seat }) => sight.bots.includes(seat))

/** A bot's accusation that this seat should answer now. A quarrel is cut short, or the game would wait on it. */
export function openAccusation(sight: PublicSight): Remark | undefined {
  let open: Remark | undefined
  let answers = 0
  for (const remark of saidByBots(sight)) {
    const { key, seat } = remark.phrase
    if (remark.seat !== sight.seat) {
      if (seat === sight.seat && (answers === 0 ? ACCUSATIONS.includes(key) : key === 'suspect')) open = remark
    } else if (DEFENCES.includes(key)) {
      open = undefined
      answers += 1
    }
  }
  return answers < ANSWERS_A_STEP ? open : undefined
}

export const lastAccused = ({ talk, seat }: PublicSight) =>
  talk.findLast((remark) => remark.seat === seat && isAccusation(remark.phrase))?.phrase.seat

/** Thanks for a bot's word of trust, once a game. */
export function thanks(sight: PublicSight): Phrase | null {
  const friend = saidByBots(sight).find(
    ({ seat, phrase }) => phrase.key === 'trust' && phrase.seat === sight.seat && seat !== sight.seat,
  )
  return friend && !hasSaid(sight, 'thanks') ? { key: 'thanks', seat: friend.seat } : null
}
