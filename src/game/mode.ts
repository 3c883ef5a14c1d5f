import type { Card } from './cards'
import type { Random } from './lists'
import type { GameRecord } from './record'
import type { Award, Claim, Deal, Game, Legal, Pass, Route, RuleRefusal, Rules, Seat, Stance } from './types'

/** All that differs between Four and the Duel. The turn order in `play.ts` is common to both. */
export interface Mode {
  seats: number
  /** Of a match: games in Four, points to win in the Duel. */
  length: { min: number; max: number; usual: number }
  deal(rules: Rules, random: Random): Deal
  /** Which part of a deal these rules could not have produced. */
  misdeal(deal: Deal): 'roles' | 'hands' | null
  rounds(rules: Rules): number
  route(deal: Pick<Deal, 'order'>, round: number): Route
  /** Whether a pass carries a claim. Where it does, its text may be empty. */
  hasClaims(rules: Rules): boolean
  refuseClaim(game: Game, seat: Seat, card: Card, claim: Claim): RuleRefusal | null
  refuseStance(game: Game, seat: Seat, stance: Stance): RuleRefusal | null
  isFaceUp(rules: Rules, pass: Pass): boolean
  /** By seat; empty where there are no mission cards. */
  missions(deal: Deal): number[]
  reports(game: Game): number[]
  decision(seat: Seat): Legal
  awards(game: Game): Award[]
  isMatchOver(length: number, games: number, totals: readonly number[]): boolean
  /** What a game adds to a seat's tie-break. */
  tieBreak(record: GameRecord, seat: Seat): number
}
