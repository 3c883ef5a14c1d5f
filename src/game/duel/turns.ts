import type { Card } from '../cards'
import { at, range } from '../lists'
import { startRounds } from '../rounds/deal'
import { endRound, passAlong, turnOfRounds } from '../rounds/turns'
import type { Turns } from '../turns'
import { CLAIMS, ok, refuse, STANCES } from '../types'
import type { Claim, LegalPass, Moment, Route, RuleRefusal, Seat, Stance } from '../types'
import { hasClaims, isLie, opponent, ROUNDS, RULES, SEATS } from './rules'
import type { DuelDeal, DuelGame } from './types'

function routesOf({ order }: DuelDeal): Route[] {
  return range(ROUNDS).map((round) => {
    const from = at(order, round % SEATS)
    return { from, to: opponent(from) }
  })
}

export const start = (deal: DuelDeal): DuelGame => startRounds(deal, routesOf(deal))

function refuseClaim({ deal, passes }: DuelGame, courier: Seat, card: Card, claim: Claim): RuleRefusal | null {
  if (!hasClaims(deal.rules)) return 'claim-not-allowed'
  const lying = isLie({ card, claim }, deal.keywords)
  if (deal.roles[courier] === 'agent') return lying ? 'must-tell-truth' : null
  const lastChance = passes.length >= ROUNDS - SEATS
  const hasLied = passes.some((pass) => pass.from === courier && isLie(pass, deal.keywords))
  return lastChance && !hasLied && !lying ? 'must-lie' : null
}

function refuseStance({ deal, passes }: DuelGame, stance: Stance): RuleRefusal | null {
  if (stance === 'silent') return 'stance-not-allowed'
  const receiver = passes.at(-1)?.to
  const spent = passes.filter((pass) => pass.to === receiver && pass.stance === 'disagree').length
  return stance === 'disagree' && spent >= RULES[deal.rules].disagreements ? 'disagree-spent' : null
}

export const turns: Turns<DuelGame, LegalPass> = {
  turn: turnOfRounds,

  legalPass: (game, courier) => ({
    type: 'pass',
    signalRequired: !hasClaims(game.deal.rules),
    cards: at(game.hands, courier).map((card) => ({
      card,
      claims: CLAIMS.filter((claim) => !refuseClaim(game, courier, card, claim)),
    })),
  }),
  legalStance: (game) => ({ type: 'stance', stances: STANCES.filter((stance) => !refuseStance(game, stance)) }),
  legalDecision: () => ({ type: 'call' }),

  pass(game, courier, action) {
    const claim = CLAIMS.find((known) => known === action.claim)
    if (claim !== action.claim) return refuse('claim-not-allowed')
    if (!claim && hasClaims(game.deal.rules)) return refuse('claim-required')
    const passed = passAlong(game, action, claim)
    const refusal = passed.ok && claim && refuseClaim(game, courier, action.card, claim)
    return refusal ? refuse(refusal) : passed
  },

  answer(game, stance) {
    const refusal = refuseStance(game, stance)
    return refusal ? refuse(refusal) : ok(endRound(game, stance))
  },
}

export const moment = ({ deal, passes }: DuelGame): Moment | null =>
  RULES[deal.rules].faceDown && passes.at(-1)?.stance === 'disagree' ? 'card' : null
