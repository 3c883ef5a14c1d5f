import { chooseAction, chooseRemark, type Sight } from '../../bots'
import { phaseOf, ROUNDS_A_LAP, shuffle, viewFor, waitingFor, type BotLevel, type Game, type Seat } from '../../game'
import { secureRandom } from '../secrets'
import { Countdown } from './countdown'
import type { Entry } from './entries'
import { dealEntry, talkEntry } from './intents'
import { botAt, playerAt } from './roster'
import { isRunning, stepId, type Match, type TableState } from './state'

/** Time to take in what has just happened. It follows from public events alone, so it says nothing of a role. */
const PAUSE_MS = { deal: 4000, pass: 2400, stance: 1000, lap: 3000, reveal: 5500, remark: 1700, spread: 500 }
/** Bots that keep being answered must still get on with the game. */
const REMARKS_A_STEP = 8
/** However short the turn timer, a reveal can be read. */
const LEAST_REVEAL_SECONDS = 30

interface Played {
  readonly state: TableState
  record(entry: Entry): void
}

function lastEvent(game: Game): keyof typeof PAUSE_MS {
  if (game.passes.length === 0) return 'deal'
  if (phaseOf(game) === 'stance') return 'pass'
  if (phaseOf(game) === 'over') return 'reveal'
  if (game.decisions.some(Boolean)) return 'stance'
  return game.passes.length % ROUNDS_A_LAP === 0 ? 'lap' : 'stance'
}

function sightOf({ talk }: TableState, match: Match, viewer: Seat): Sight {
  return {
    view: viewFor(match.game, viewer),
    past: match.records.slice(0, match.gameNumber - 1),
    talk: talk.flatMap(({ id, seat, step, speech }) =>
      id >= match.talkFrom && seat !== null && typeof speech !== 'string' ? [{ seat, step, phrase: speech }] : [],
    ),
  }
}

/** Everything at a table that happens by the clock: the bots and the turn timer. */
export class Autoplay {
  private step: string | null = null
  private remarks = 0
  private botTimer?: NodeJS.Timeout
  private turn?: Countdown

  /** `pace` scales every wait. */
  constructor(
    private readonly table: Played,
    private readonly pace: number,
  ) {}

  get msLeft(): number | null {
    return this.turn?.msLeft ?? null
  }

  /** Call after every change to the table. */
  run(): void {
    const { state } = this.table
    const { match, settings, roster } = state
    if (!match) return this.stop()
    if (stepId(match) !== this.step) {
      this.stop()
      this.step = stepId(match)
      if (settings.timer && isRunning(state)) {
        const seconds = Math.max(settings.timer, phaseOf(match.game) === 'over' ? LEAST_REVEAL_SECONDS : 0)
        this.turn = new Countdown(seconds * 1000 * this.pace, () => this.runOut(match))
      }
    }
    if (roster.bots.length > 0) {
      const least = PAUSE_MS[this.remarks > 0 ? 'remark' : lastEvent(match.game)]
      this.botTimer ??= setTimeout(() => this.botsPlay(), (least + secureRandom(PAUSE_MS.spread)) * this.pace)
    }
  }

  /** The turn starts afresh at the next `run`. */
  stop(): void {
    clearTimeout(this.botTimer)
    this.turn?.stop()
    this.botTimer = this.turn = undefined
    this.step = null
    this.remarks = 0
  }

  private botsPlay(): void {
    this.botTimer = undefined
    const { state } = this.table
    const { match, roster } = state
    if (!match) return
    for (const { seat, level } of this.remarks < REMARKS_A_STEP ? shuffle(roster.bots, secureRandom) : []) {
      const phrase = chooseRemark(level, sightOf(state, match, seat), secureRandom)
      const speaker = playerAt(roster, seat)
      if (!phrase || !speaker) continue
      this.remarks++
      return this.table.record(talkEntry(state, { ...speaker, seat }, phrase))
    }
    // Bots decide last, so that people can talk them round until their own vote is in.
    const bots = waitingFor(match.game).map((seat) => botAt(roster, seat))
    if (bots.every((bot) => bot !== undefined)) bots.forEach(({ seat, level }) => this.actFor(seat, level))
  }

  private runOut({ game }: Match): void {
    const { state } = this.table
    if (phaseOf(game) === 'over') return this.table.record(dealEntry(state))
    for (const seat of state.match ? waitingFor(state.match.game) : []) {
      this.actFor(seat, botAt(state.roster, seat)?.level ?? 'casual')
    }
  }

  private actFor(seat: Seat, level: BotLevel): void {
    const { state } = this.table
    if (!state.match) return
    const action = chooseAction(level, sightOf(state, state.match, seat), secureRandom)
    this.table.record({ type: 'move', seat, action })
  }
}
