import { dealCards, keyCardsIn, rolesWith } from '../dealing'
import { range, shuffle, type Random } from '../lists'
import { impossible } from '../replayer'
import { misdealOfRounds } from '../rounds/deal'
import type { Fault, Rules } from '../types'
import { seatsWith } from '../votes'
import { RULES, SEATS } from './rules'
import type { FourDeal } from './types'

export function deal(rules: Rules, seats: number, random: Random): FourDeal {
  const roles = rolesWith([random(seats)], seats)
  const order = shuffle(range(seats), random)
  const shares = roles.map(() => RULES[rules].keyCardsEach)
  return { mode: 'four', rules, roles, order, ...dealCards(shares, random) }
}

export function misdeal(dealt: FourDeal): Fault | null {
  const { rules, roles, hands, keywords } = dealt
  const fault = misdealOfRounds(dealt, SEATS, 'missions')
  if (fault) return fault
  if (seatsWith('chameleon', roles).length !== 1) return impossible('roles')
  const isShort = hands.some((hand) => keyCardsIn(hand, keywords).length < RULES[rules].keyCardsEach)
  return isShort ? impossible('hands') : null
}

/** By seat: 1 to 4, where 1 is A. */
export const missionsOf = ({ order }: FourDeal) => range(SEATS).map((seat) => order.indexOf(seat) + 1)
