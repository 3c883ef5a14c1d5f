import { isKeyCard, KEYWORD_COUNT, rankOf, type Card, type Rank } from './cards'
import { dealCards } from './dealing'
import { at, range, shuffle } from './lists'
import type { Mode } from './mode'
import type { Award, Game, Role, Route, Seat } from './types'

const SEATS = range(4)
export const ROUNDS_A_LAP = SEATS.length

const RULES = {
  standard: { laps: 2, keyCardsEach: 2, reports: true },
  original: { laps: 1, keyCardsEach: 0, reports: false },
}

type Carried = Route & { card: Card }

export function getsThrough(pass: Carried, keywords: readonly Card[], chameleon: Seat): boolean {
  return pass.from !== chameleon && pass.to !== chameleon && isKeyCard(pass.card, keywords)
}

/** The keywords that these passes deliver if `chameleon` is the chameleon. */
export function delivered(passes: readonly Carried[], keywords: readonly Card[], chameleon: Seat): Rank[] {
  const through = passes.filter((pass) => getsThrough(pass, keywords, chameleon))
  return [...new Set(through.map((pass) => rankOf(pass.card)))]
}

function deliveredBy({ deal, passes }: Game, rounds: number): number {
  return delivered(passes.slice(0, rounds), deal.keywords, deal.roles.indexOf('chameleon')).length
}

export const four: Mode = {
  seats: SEATS.length,
  length: { min: 1, max: 12, usual: 4 },

  deal(rules, random) {
    const chameleon = random(SEATS.length)
    return {
      mode: 'four',
      rules,
      roles: SEATS.map((seat): Role => (seat === chameleon ? 'chameleon' : 'agent')),
      order: shuffle(SEATS, random),
      ...dealCards(SEATS.length, RULES[rules].keyCardsEach, random),
    }
  },

  misdeal({ rules, roles, hands, keywords }) {
    if (roles.filter((role) => role === 'chameleon').length !== 1) return 'roles'
    const keyCards = hands.map((hand) => hand.filter((card) => isKeyCard(card, keywords)).length)
    return Math.min(...keyCards) < RULES[rules].keyCardsEach ? 'hands' : null
  },

  rounds: (rules) => RULES[rules].laps * ROUNDS_A_LAP,

  route({ order }, round) {
    const direction = Math.floor(round / ROUNDS_A_LAP) % 2 === 0 ? 1 : -1
    const holder = (hops: number) => at(order, (ROUNDS_A_LAP + direction * (hops % ROUNDS_A_LAP)) % ROUNDS_A_LAP)
    return { from: holder(round), to: holder(round + 1) }
  },

  hasClaims: () => false,
  refuseClaim: () => 'claim-not-allowed',
  refuseStance: () => null,
  isFaceUp: () => true,
  missions: ({ order }) => SEATS.map((seat) => order.indexOf(seat) + 1),

  reports(game) {
    if (!RULES[game.deal.rules].reports) return []
    const laps = Math.floor(game.passes.filter((pass) => pass.stance).length / ROUNDS_A_LAP)
    return range(laps).map((lap) => deliveredBy(game, (lap + 1) * ROUNDS_A_LAP))
  },

  decision: (seat) => ({ type: 'vote', targets: SEATS.filter((other) => other !== seat) }),

  awards(game): Award[] {
    const chameleon = game.deal.roles.indexOf('chameleon')
    const agents = SEATS.filter((seat) => seat !== chameleon)
    const right = agents.filter((seat) => {
      const vote = game.decisions[seat]
      return vote?.type === 'vote' && vote.target === chameleon
    })
    if (deliveredBy(game, game.passes.length) < KEYWORD_COUNT) {
      return right.length === 0
        ? [{ seat: chameleon, points: 5, reason: 'mission-failed-unsuspected' }]
        : [{ seat: chameleon, points: 3, reason: 'mission-failed' }]
    }
    return right.length === agents.length
      ? agents.map((seat) => ({ seat, points: 3, reason: 'mission-complete-unmasked' }))
      : agents.map((seat) => ({ seat, points: 2, reason: 'mission-complete' }))
  },

  isMatchOver: (length, games) => games >= length,

  // Nobody votes for themselves, so a vote for the chameleon is always an agent's.
  tieBreak: ({ rules, roles, votes }, seat) =>
    Number(rules === 'standard' && votes?.[seat] === roles.indexOf('chameleon')),
}
