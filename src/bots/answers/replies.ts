import type { BotLevel, Phrase, Random, Seat } from '../../game'
import type { PublicSight } from '../sight'
import { firstNew, isAccusation, saidThisStep } from '../voice'
import { judgedBot, type Line } from './addressing'
import type { Mind } from './mind'

/** A bot may change its mind aloud in a huddle, but not for ever. */
const ACCUSATIONS_A_HUDDLE = 3

/** The weightiest reason that has not been given yet, so that asking again brings the next. */
const nextOf = (sight: PublicSight, reasons: Phrase[]) => firstNew(sight, reasons) ?? reasons[0]

function reasonToTrust(sight: PublicSight, mind: Mind, seat: Seat): Phrase {
  return nextOf(sight, mind.inFavour(seat)) ?? { key: 'nothingAgainst', seat }
}

function reasonToSuspect(sight: PublicSight, mind: Mind, seat: Seat): Phrase {
  return nextOf(sight, mind.against(seat)) ?? { key: 'hunch', seat }
}

function whom(sight: PublicSight, mind: Mind, asker: Seat): Phrase {
  const seat = mind.suspect
  if (seat === null) return { key: 'trust', seat: asker }
  if (mind.against(seat).length > 0) return { key: 'suspect', seat }
  return sight.huddle ? { key: 'hunch', seat } : { key: 'noClue' }
}

/** "Why" is about the last thing that the bot said or did. */
function why(sight: PublicSight, mind: Mind, asker: Seat): Phrase {
  const last = sight.talk.findLast(({ seat }) => seat === sight.seat)
  const { key, seat: named } = last?.phrase ?? {}
  const isAboutMove = last?.step !== sight.view.step || !isAccusation(last.phrase)
  if (mind.lastMove && isAboutMove && !sight.huddle) return mind.lastMove
  if (mind.suspect === null) return reasonToTrust(sight, mind, asker)
  if (key === 'trust' && named !== undefined && named !== mind.suspect) return reasonToTrust(sight, mind, named)
  const hasNoView = !sight.huddle && !(last && isAccusation(last.phrase)) && mind.against(mind.suspect).length === 0
  return hasNoView ? { key: 'noClue' } : reasonToSuspect(sight, mind, mind.suspect)
}

/** On what a person thinks of a third player. */
function secondOpinion(sight: PublicSight, mind: Mind, by: Seat, { key, seat }: Phrase): Phrase {
  if (seat === undefined) return { key: 'noted' }
  if (seat === mind.suspect && key === 'suspect') return { key: 'seconded', seat, other: by }
  const objections = seat === mind.suspect ? mind.against(seat) : key === 'suspect' ? mind.inFavour(seat) : []
  return nextOf(sight, objections) ?? { key: 'noted' }
}

export function reply(level: BotLevel, sight: PublicSight, mind: Mind, line: Line, random: Random): Phrase {
  const { meaning, seat: by } = line
  if (!meaning) return { key: 'puzzled' }
  if (sight.view.result) return { key: 'allOpen' }
  if (judgedBot(sight, line) === sight.seat)
    return meaning.key === 'trust' ? { key: 'thanks', seat: by } : mind.defence(by)
  if (meaning.key === 'askHand') return mind.hand(random)
  if (level === 'random') return { key: 'coinToss' }
  switch (meaning.key) {
    case 'askSuspect':
      return whom(sight, mind, by)
    case 'askWhy':
      return why(sight, mind, by)
    case 'send':
      return sight.view.phase === 'decide' ? { key: 'tooLate' } : { key: 'willTry', ranks: meaning.ranks }
    case 'suspect':
    case 'trust':
      return secondOpinion(sight, mind, by, meaning)
    case 'deny':
      return mind.suspect === by ? { key: 'unconvinced', seat: by } : { key: 'noted' }
    default:
      return { key: 'noted' }
  }
}

/** In a huddle a bot names its suspect, with a reason that is not yet given, and again only if it changes its mind. */
export function huddleCase(sight: PublicSight, mind: Mind): Phrase | null {
  const seat = mind.suspect
  const accusations = saidThisStep(sight).filter(({ phrase }) => isAccusation(phrase))
  const own = accusations.filter((remark) => remark.seat === sight.seat)
  if (seat === null || own.length >= ACCUSATIONS_A_HUDDLE) return null

  const against = accusations.filter(({ phrase }) => phrase.seat === seat)
  const reasons = mind.against(seat).filter(({ key }) => key !== 'persuaded')
  const fresh = reasons.find(({ key }) => !against.some(({ phrase }) => phrase.key === key))
  const last = own.at(-1)?.phrase
  if (last?.seat === seat) return last.key === 'suspect' ? (fresh ?? null) : null
  const ally = against.find((remark) => remark.seat !== seat && remark.seat !== sight.seat)
  return fresh ?? (ally && { key: 'seconded', seat, other: ally.seat }) ?? reasons[0] ?? { key: 'hunch', seat }
}
