import { dealCards } from '../dealing'
import { pick, range, shuffle, type Random } from '../lists'
import { impossible } from '../replayer'
import { misdealOfRounds } from '../rounds/deal'
import { ROLES, type Fault, type Rules } from '../types'
import { RULES, SEATS } from './rules'
import type { DuelDeal } from './types'

export function deal(rules: Rules, seats: number, random: Random): DuelDeal {
  const roles = RULES[rules].oneOfEachRole ? shuffle(ROLES, random) : range(seats).map(() => pick(ROLES, random))
  const order = shuffle(range(seats), random)
  const noKeyCardsPromised = roles.map(() => 0)
  return { mode: 'duel', rules, roles, order, ...dealCards(noKeyCardsPromised, random) }
}

export function misdeal(dealt: DuelDeal): Fault | null {
  const { rules, roles } = dealt
  const wrongRoles = RULES[rules].oneOfEachRole && roles[0] === roles[1]
  return misdealOfRounds(dealt, SEATS, 'passes') ?? (wrongRoles ? impossible('roles') : null)
}
