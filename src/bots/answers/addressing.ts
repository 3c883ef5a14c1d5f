import { at, type Seat } from '../../game'
import type { Heard } from '../hearing'
import type { PublicSight } from '../sight'
import { tableDie } from '../voice'

/** A person's line, as the bots heard it. */
export interface Line extends Heard {
  seat: Seat
}

const isQuestion = ({ meaning }: Line) => meaning?.key.startsWith('ask') ?? false

/** The bot that is suspected or trusted, if one is. */
export function judgedBot({ bots }: PublicSight, { meaning }: Line): Seat | undefined {
  const isOpinion = meaning?.key === 'suspect' || meaning?.key === 'trust'
  return bots.find((seat) => isOpinion && seat === meaning.seat)
}

/**
 * The bot that speaks for all when a line names nobody. Every bot must arrive at the same one, whether or not
 * it has answered yet, so only what came before the line counts.
 */
function spokesman(sight: PublicSight, line: Line): Seat {
  const { bots, talk, view } = sight
  const place = talk.findLastIndex(({ seat }) => seat === line.seat)
  const before = line.meaning ? talk.slice(0, place) : talk
  const lastToSpeak = before.findLast(({ seat }) => bots.includes(seat))?.seat
  const courier = bots.find((seat) => seat === view.route?.from)
  const natural = line.meaning?.key === 'askWhy' ? lastToSpeak : line.meaning?.key === 'send' ? courier : undefined
  return natural ?? at(bots, (tableDie(sight, bots.length) + place + 1) % bots.length)
}

/** Bots leave people's talk among themselves alone. Someone alone with bots can only be talking to them. */
export function owesAnswer(sight: PublicSight, line: Line): boolean {
  const judged = judgedBot(sight, line)
  if (judged === sight.seat || line.to === sight.seat) return true
  if (judged !== undefined || line.to !== null) return false
  if (line.meaning?.key === 'askHand' && !sight.view.result) return true
  const isAlone = sight.avatars.length - sight.bots.length === 1
  const wantsAnswer = isAlone || isQuestion(line) || line.meaning?.key === 'send'
  return wantsAnswer && spokesman(sight, line) === sight.seat
}
