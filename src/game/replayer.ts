import { at } from './lists'
import { takeTurn, type GameInPlay, type Turns } from './turns'
import type { Action, Decision, Fault, RuleRefusal, Seat } from './types'

export const impossible = (field: Fault['field']): Fault => ({ field, reason: 'impossible' })

/** Plays a record's moves by the rules, and keeps the game as dealt and after every action. */
export class Replayer<Game extends GameInPlay> {
  readonly states: Game[]

  constructor(
    private readonly turns: Turns<Game, unknown>,
    start: Game,
  ) {
    this.states = [start]
  }

  get game(): Game {
    return at(this.states, this.states.length - 1)
  }

  play(seat: Seat, action: Action): RuleRefusal | null {
    const outcome = takeTurn(this.turns, this.game, seat, action)
    if (!outcome.ok) return outcome.refusal
    this.states.push(outcome.value)
    return null
  }

  decide(field: 'votes' | 'calls', decisions: readonly Decision[]): Fault | null {
    if (decisions.length !== this.game.decisions.length) return impossible(field)
    for (const [index, decision] of decisions.entries()) {
      const reason = this.play(index, decision)
      if (reason) return { field, index, reason }
    }
    return null
  }
}
