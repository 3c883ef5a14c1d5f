import { range } from '../lists'
import type { Habit } from '../mode'
import { turningAt } from '../passes'
import type { Seat } from '../types'
import { hasClaims, isLie, opponent, SEATS } from './rules'
import type { DuelFate, DuelRecord, DuelTurningPoint } from './types'

/** A trusted chameleon scores most, so that is what decided the game where there is one. */
const LIES_BY_WEIGHT = [
  { kind: 'forgiven', seen: true, accused: false },
  { kind: 'slipped', seen: false, accused: false },
  { kind: 'caught', seen: true, accused: true },
  { kind: 'sensed', seen: false, accused: true },
] as const

export function fates({ rules, passes, keywords }: DuelRecord): (DuelFate | null)[] {
  if (!hasClaims(rules)) return passes.map(() => null)
  return passes.map((pass) => (isLie(pass, keywords) ? 'lie' : 'truth'))
}

export function turningPoint({ rules, roles, keywords, passes, calls }: DuelRecord): DuelTurningPoint {
  const accuses = (seat: Seat) => calls[seat]?.verdict === 'accuse'
  if (!hasClaims(rules)) {
    const agent = roles.indexOf('agent')
    return { kind: accuses(agent) ? 'accused' : 'fooled', from: agent }
  }
  for (const { kind, seen, accused } of LIES_BY_WEIGHT) {
    const round = passes.findIndex(
      (pass) => isLie(pass, keywords) && (pass.stance === 'disagree') === seen && accuses(pass.to) === accused,
    )
    if (round >= 0) return turningAt(kind, passes, round)
  }
  const [accuser, secondAccuser] = range(SEATS).filter(accuses)
  if (accuser === undefined) return { kind: 'honest' }
  return { kind: secondAccuser === undefined ? 'wronged' : 'bothWronged', from: accuser, to: opponent(accuser) }
}

export function habits({ rules, passes, keywords }: DuelRecord): Habit[] {
  if (!hasClaims(rules)) return []
  return range(SEATS).map((seat) => ({
    lied: passes.filter((pass) => pass.from === seat).map((pass) => isLie(pass, keywords)),
    disagreed: passes.filter((pass) => pass.to === seat).map((pass) => pass.stance === 'disagree'),
  }))
}
