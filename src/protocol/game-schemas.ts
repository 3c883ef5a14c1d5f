import { z } from 'zod'
import { AWARD_REASONS, CLAIMS, DECK, MODE_NAMES, MOST_SEATS, PHRASES, RANKS, ROLES } from '../game'
import { RULE_SETS, STANCES, VERDICTS } from '../game'
import type { Action, Deal, GameRecord, GameView, PhraseKey, Standings } from '../game'
import { LIMITS } from './limits'
import { cleanText } from './text'

export const Text = z.string().max(LIMITS.frameBytes).overwrite(cleanText)
export const Count = z.int().min(0)
export const SeatNumber = Count.max(MOST_SEATS - 1)
export const ModeSchema = z.enum(MODE_NAMES)
export const RulesSchema = z.enum(RULE_SETS)
export const bySeat = <T extends z.ZodType>(item: T) => z.array(item).max(MOST_SEATS)

const Card = z.enum(DECK)
const Cards = z.array(Card).max(DECK.length)
const Role = z.enum(ROLES)
const Stance = z.enum(STANCES)
const Claim = z.enum(CLAIMS)
const route = { from: SeatNumber, to: SeatNumber }
const call = { role: Role, verdict: z.enum(VERDICTS) }
const byRound = <T extends z.ZodType>(item: T) => z.array(item).max(DECK.length)

const Phrase = z.object({
  key: z.enum(Object.keys(PHRASES) as PhraseKey[]),
  variant: Count.optional(),
  seat: SeatNumber.optional(),
  other: SeatNumber.optional(),
  ranks: z.array(z.enum(RANKS)).max(4).optional(),
  count: Count.max(99).optional(),
})

export const SpeechSchema = z.union([Text, Phrase])

const decisions = [
  z.object({ type: z.literal('vote'), target: SeatNumber }),
  z.object({ type: z.literal('call'), ...call }),
] as const

export const ActionSchema: z.ZodType<Action, Action> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('pass'), card: Card, signal: SpeechSchema, claim: Claim.optional() }),
  z.object({ type: z.literal('stance'), stance: Stance }),
  ...decisions,
])

const dealt = {
  mode: ModeSchema,
  rules: RulesSchema,
  keywords: Cards,
  roles: bySeat(Role),
  hands: bySeat(Cards),
  deck: Cards,
}

export const DealSchema: z.ZodType<Deal> = z.object({ ...dealt, order: bySeat(SeatNumber) })

export const RecordSchema = z.object({
  format: z.literal(1),
  ...dealt,
  missions: bySeat(Count).optional(),
  passes: byRound(
    z.object({
      ...route,
      card: Card,
      signal: Text,
      // A phrase from a later release is dropped; its text is in `signal`.
      phrase: Phrase.optional().catch(undefined),
      claim: Claim.optional(),
      stance: Stance,
    }),
  ),
  reports: byRound(Count).optional(),
  votes: bySeat(SeatNumber).optional(),
  calls: bySeat(z.object(call)).optional(),
  points: bySeat(Count),
}) satisfies z.ZodType<GameRecord>

const Legal = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('pass'),
    cards: byRound(z.object({ card: Card, claims: z.array(Claim).max(CLAIMS.length) })),
    signalRequired: z.boolean(),
  }),
  z.object({ type: z.literal('stance'), stances: z.array(Stance).max(STANCES.length) }),
  z.object({ type: z.literal('vote'), targets: bySeat(SeatNumber) }),
  z.object({ type: z.literal('call') }),
])

export const GameViewSchema: z.ZodType<GameView> = z.object({
  mode: ModeSchema,
  rules: RulesSchema,
  keywords: Cards,
  phase: z.enum(['pass', 'stance', 'decide', 'over']),
  step: Count,
  rounds: Count.max(DECK.length),
  route: z.object(route).nullable(),
  waitingFor: bySeat(SeatNumber),
  missions: bySeat(Count.nullable()),
  passes: byRound(
    z.object({
      ...route,
      card: Card.nullable(),
      faceUp: z.boolean(),
      signal: SpeechSchema,
      claim: Claim.optional(),
      stance: Stance.nullable(),
    }),
  ),
  reports: byRound(Count.max(RANKS.length)),
  you: z
    .object({
      seat: SeatNumber,
      role: Role,
      hand: Cards,
      mission: Count.nullable(),
      legal: Legal.nullable(),
      decision: z.discriminatedUnion('type', decisions).nullable(),
    })
    .nullable(),
  result: z
    .object({
      record: RecordSchema,
      awards: bySeat(z.object({ seat: SeatNumber, points: Count, reason: z.enum(AWARD_REASONS) })),
    })
    .nullable(),
})

const Habit = z.object({ lied: byRound(z.boolean()), disagreed: byRound(z.boolean()) })

export const StandingsSchema: z.ZodType<Standings> = z.object({
  games: z.array(z.object({ roles: bySeat(Role), points: bySeat(Count), habits: bySeat(Habit) })),
  totals: bySeat(Count),
  tieBreaks: bySeat(Count),
  winners: bySeat(SeatNumber).nullable(),
})
