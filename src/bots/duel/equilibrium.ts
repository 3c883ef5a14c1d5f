import type { Role } from '../../game'

/** A way to pass: which kind of card, and whether the claim is false. */
export interface Line {
  keyCard: boolean
  lie: boolean
  weight: number
}

const safeTruth = (weight: number): Line => ({ keyCard: false, lie: false, weight })
const safeLie = (weight: number): Line => ({ keyCard: false, lie: true, weight })
const keyTruth = (weight: number): Line => ({ keyCard: true, lie: false, weight })
const keyLie = (weight: number): Line => ({ keyCard: true, lie: true, weight })

/**
 * The first pass, in percent, with no key card, one, or more. With these odds a chameleon's one lie is as often
 * first as second whatever it claims first, and no pair of claims is likely enough to make an accusation pay.
 */
const OPENINGS: Record<Role, Line[][]> = {
  agent: [[safeTruth(100)], [keyTruth(48), safeTruth(52)], [keyTruth(100)]],
  chameleon: [
    [safeLie(42), safeTruth(58)],
    [keyTruth(24), keyLie(60), safeTruth(16)],
    [keyTruth(54), keyLie(46)],
  ],
}

export function openingLines(role: Role, keyCards: number): Line[] {
  return OPENINGS[role][Math.min(keyCards, 2)] ?? []
}

export function closingLines(role: Role, keyCards: number, first: Omit<Line, 'weight'>): Line[] {
  const lie = role === 'chameleon' && !first.lie
  if (role === 'agent' && first.keyCard && keyCards > 0) return [keyTruth(70), safeTruth(30)]
  return [{ keyCard: keyCards > 0, lie, weight: 100 }]
}
