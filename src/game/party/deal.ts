import { areHands, areKeywords, dealCards, keyCardsIn, rolesWith, type DealtCards } from '../dealing'
import { range, sameItems, shuffle, type Random } from '../lists'
import { impossible } from '../replayer'
import type { Fault, Rules } from '../types'
import { seatsWith } from '../votes'
import { chameleonsAt, DISPATCHES, KEY_CARDS, SEATS } from './rules'
import type { PartyDeal, PartyGame } from './types'

/** How many key cards each hand gets when they are dealt round, fewest first. */
const keyCardShares = (seats: number) => range(seats).map((place) => Math.floor((KEY_CARDS + place) / seats))

function dealDispatch(seats: number, random: Random): DealtCards {
  const { keywords, hands } = dealCards(shuffle(keyCardShares(seats), random), random)
  return { keywords, hands }
}

export function deal(rules: Rules, seats: number, random: Random): PartyDeal {
  const chameleons = shuffle(range(seats), random).slice(0, chameleonsAt(seats))
  return {
    mode: 'party',
    rules,
    roles: rolesWith(chameleons, seats),
    first: random(seats),
    dispatches: range(DISPATCHES).map(() => dealDispatch(seats, random)),
  }
}

export function misdealOfTable({ rules, roles, dispatches }: Omit<PartyDeal, 'first'>): Fault | null {
  const seats = roles.length
  const seatsFit = seats >= SEATS.min && seats <= SEATS.max
  if (rules !== 'standard') return impossible('rules')
  if (!seatsFit || seatsWith('chameleon', roles).length !== chameleonsAt(seats)) return impossible('roles')
  return dispatches.length === DISPATCHES ? null : impossible('dispatches')
}

export function misdealOfDispatch(dealt: DealtCards, dispatch: number, seats: number): Fault | null {
  if (!areKeywords(dealt.keywords)) return { ...impossible('keywords'), dispatch }
  const shares = dealt.hands.map((hand) => keyCardsIn(hand, dealt.keywords).length)
  const isFair = areHands(dealt, seats) && sameItems(shares.toSorted(), keyCardShares(seats))
  return isFair ? null : { ...impossible('hands'), dispatch }
}

export function misdeal(dealt: PartyDeal): Fault | null {
  const seats = dealt.roles.length
  const ofDispatches = dealt.dispatches.map((cards, dispatch) => misdealOfDispatch(cards, dispatch, seats))
  return misdealOfTable(dealt) ?? ofDispatches.find(Boolean) ?? (dealt.first < seats ? null : impossible('passes'))
}

export function start(dealt: PartyDeal): PartyGame {
  return { mode: 'party', deal: dealt, passes: [], decisions: dealt.roles.map(() => null) }
}
