import type { Card } from './cards'
import type { Speech } from './phrases'

export const MODE_NAMES = ['four', 'duel'] as const
export const RULE_SETS = ['standard', 'original'] as const
export const ROLES = ['agent', 'chameleon'] as const
export const STANCES = ['agree', 'disagree', 'silent'] as const
export const CLAIMS = ['keyword', 'safe'] as const
export const VERDICTS = ['accuse', 'trust'] as const
export const BOT_LEVELS = ['random', 'casual', 'expert'] as const

export type ModeName = (typeof MODE_NAMES)[number]
export type Rules = (typeof RULE_SETS)[number]
export type Role = (typeof ROLES)[number]
export type Stance = (typeof STANCES)[number]
export type Claim = (typeof CLAIMS)[number]
export type Verdict = (typeof VERDICTS)[number]
export type BotLevel = (typeof BOT_LEVELS)[number]

/** Counts from 0. */
export type Seat = number

/** Everything that chance decides in a game. */
export interface Deal {
  mode: ModeName
  rules: Rules
  keywords: Card[]
  roles: Role[]
  hands: Card[][]
  /** First draw first. */
  deck: Card[]
  /** The seats as they first become courier: in Four, the holders of A, 2, 3 and 4. */
  order: Seat[]
}

export interface Route {
  from: Seat
  to: Seat
}

export interface Pass extends Route {
  card: Card
  signal: Speech
  claim?: Claim
  /** Null until the receiver has answered. */
  stance: Stance | null
}

export interface Call {
  role: Role
  verdict: Verdict
}

export type Decision = { type: 'vote'; target: Seat } | ({ type: 'call' } & Call)

export type Action =
  { type: 'pass'; card: Card; signal: Speech; claim?: Claim } | { type: 'stance'; stance: Stance } | Decision

/** A game in full, secrets included. Only a `GameView` may leave the host. */
export interface Game {
  readonly deal: Deal
  readonly hands: readonly (readonly Card[])[]
  readonly passes: readonly Pass[]
  readonly decisions: readonly (Decision | null)[]
}

export type Phase = 'pass' | 'stance' | 'decide' | 'over'

/** What a seat may do now. In a pass, `claims` is empty where the rules have none. */
export type Legal =
  | { type: 'pass'; cards: { card: Card; claims: Claim[] }[]; signalRequired: boolean }
  | { type: 'stance'; stances: Stance[] }
  | { type: 'vote'; targets: Seat[] }
  | { type: 'call' }

export const RULE_REFUSALS = [
  'game-over',
  'not-your-turn',
  'wrong-action',
  'already-decided',
  'card-not-held',
  'signal-required',
  'bad-phrase',
  'claim-required',
  'claim-not-allowed',
  'must-tell-truth',
  'must-lie',
  'stance-not-allowed',
  'disagree-spent',
  'bad-vote',
] as const
export type RuleRefusal = (typeof RULE_REFUSALS)[number]

export const AWARD_REASONS = [
  'mission-complete',
  'mission-complete-unmasked',
  'mission-failed',
  'mission-failed-unsuspected',
  'accused-chameleon',
  'trusted-as-chameleon',
  'trusted-agent',
  'accused-as-agent',
] as const

/** Points to one seat, and why. */
export interface Award {
  seat: Seat
  points: number
  reason: (typeof AWARD_REASONS)[number]
}

export type Result<T, Refusal> = { ok: true; value: T } | { ok: false; refusal: Refusal }

export const ok = <T>(value: T) => ({ ok: true, value }) as const
export const refuse = <const Refusal>(refusal: Refusal) => ({ ok: false, refusal }) as const
