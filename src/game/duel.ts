import { isKeyCard, type Card } from './cards'
import { dealCards } from './dealing'
import { at, pick, shuffle } from './lists'
import type { Mode } from './mode'
import { ROLES, type Award, type Claim, type Role, type Seat, type Verdict } from './types'

const SEATS = [0, 1]
const ROUNDS = 4

const RULES = {
  standard: { oneOfEachRole: false, claims: true, faceDown: true, disagreements: 1, agentsAreJudged: true },
  original: { oneOfEachRole: true, claims: false, faceDown: false, disagreements: Infinity, agentsAreJudged: false },
}

/** By the role of the one who is judged, then by the verdict. */
const SCORES: Record<Role, Record<Verdict, Omit<Award, 'seat'> & { to: 'judge' | 'judged' }>> = {
  chameleon: {
    accuse: { to: 'judge', points: 1, reason: 'accused-chameleon' },
    trust: { to: 'judged', points: 2, reason: 'trusted-as-chameleon' },
  },
  agent: {
    trust: { to: 'judge', points: 1, reason: 'trusted-agent' },
    accuse: { to: 'judged', points: 1, reason: 'accused-as-agent' },
  },
}

export const opponent = (seat: Seat): Seat => 1 - seat

export function isLie({ card, claim }: { card: Card; claim?: Claim }, keywords: readonly Card[]): boolean {
  return claim !== undefined && (claim === 'keyword') !== isKeyCard(card, keywords)
}

export const duel: Mode = {
  seats: SEATS.length,
  length: { min: 3, max: 15, usual: 5 },

  deal: (rules, random) => ({
    mode: 'duel',
    rules,
    roles: RULES[rules].oneOfEachRole ? shuffle(ROLES, random) : SEATS.map(() => pick(ROLES, random)),
    order: shuffle(SEATS, random),
    ...dealCards(SEATS.length, 0, random),
  }),

  misdeal: ({ rules, roles }) => (RULES[rules].oneOfEachRole && roles[0] === roles[1] ? 'roles' : null),
  rounds: () => ROUNDS,
  route: ({ order }, round) => ({ from: at(order, round % 2), to: at(order, (round + 1) % 2) }),
  hasClaims: (rules) => RULES[rules].claims,

  refuseClaim({ deal, passes }, seat, card, claim) {
    if (!RULES[deal.rules].claims) return 'claim-not-allowed'
    const lying = isLie({ card, claim }, deal.keywords)
    if (deal.roles[seat] === 'agent') return lying ? 'must-tell-truth' : null
    const lastChance = passes.length >= ROUNDS - SEATS.length
    const hasLied = passes.some((pass) => pass.from === seat && isLie(pass, deal.keywords))
    return lastChance && !hasLied && !lying ? 'must-lie' : null
  },

  refuseStance({ deal, passes }, seat, stance) {
    if (stance === 'silent') return 'stance-not-allowed'
    const spent = passes.filter((pass) => pass.to === seat && pass.stance === 'disagree').length
    return stance === 'disagree' && spent >= RULES[deal.rules].disagreements ? 'disagree-spent' : null
  },

  isFaceUp: (rules, pass) => !RULES[rules].faceDown || pass.stance === 'disagree',
  missions: () => [],
  reports: () => [],
  decision: () => ({ type: 'call' }),

  awards: ({ deal, decisions }) =>
    SEATS.flatMap((judge) => {
      const call = decisions[judge]
      const judged = opponent(judge)
      const role = at(deal.roles, judged)
      if (call?.type !== 'call' || (role === 'agent' && !RULES[deal.rules].agentsAreJudged)) return []
      const { to, points, reason } = SCORES[role][call.verdict]
      return [{ seat: to === 'judge' ? judge : judged, points, reason }]
    }),

  isMatchOver: (length, _games, totals) => Math.max(...totals) >= length && totals[0] !== totals[1],
  tieBreak: () => 0,
}
