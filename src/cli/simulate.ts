import { randomInt } from 'node:crypto'
import { appendFileSync, closeSync, openSync } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { Presets, SingleBar } from 'cli-progress'
import { Command, InvalidArgumentError } from 'commander'
import { at, BOT_LEVELS, MODE_NAMES, MODES, range, RULE_SETS } from '../game'
import type { BotLevel, ModeName, Rules } from '../game'
import { Scoreboard } from './simulate-figures'
import { jsonReport, textReport } from './simulate-report'
import { bot, playMatches, seededRandom } from './simulate-table'
import { fileTrouble } from './wording'

interface Options {
  mode: ModeName
  rules: Rules
  games: number
  seats?: number
  seed?: number
  bots?: BotLevel[]
  records?: string
  json?: true
}

const MOST_COUNT = 100_000_000
const MOST_SEED = 2 ** 32 - 1
const GAMES_BETWEEN_BREATHS = 50

/** A Chinese keyboard types full-width letters, digits and commas. */
const plain = (text: string) => text.normalize('NFKC').trim().toLowerCase()

function oneOf<Choice extends string>(choices: readonly Choice[]) {
  return (text: string): Choice => {
    const choice = choices.find((name) => name === plain(text))
    if (!choice) throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`)
    return choice
  }
}

function wholeNumber(least: number, most: number) {
  return (text: string): number => {
    const number = /^\d+$/.test(plain(text)) ? Number(plain(text)) : NaN
    if (number >= least && number <= most) return number
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`)
  }
}

const levelList = (text: string) =>
  plain(text)
    .split(/\s*[,、]\s*|\s+/)
    .map(oneOf(BOT_LEVELS))

/** As asked for; or else one for each level named, where the mode allows; or else the usual number. */
function seatsFor({ mode, seats, bots = [] }: Options): number {
  const { min, max, usual } = MODES[mode].seats
  const fits = (count: number) => count >= min && count <= max
  if (seats === undefined) return fits(bots.length) ? bots.length : usual
  if (fits(seats)) return seats
  throw new Error(`--seats is ${seats}, but ${mode} has ${min === max ? min : `${min} to ${max}`} seats.`)
}

function levelsBySeat(options: Options): BotLevel[] {
  const { mode, bots = ['casual'] } = options
  const seats = seatsFor(options)
  if (bots.length === 1) return range(seats).map(() => at(bots, 0))
  if (bots.length === seats) return bots
  throw new Error(`--bots names ${bots.length} levels, but ${mode} has ${seats} seats: give one level, or ${seats}.`)
}

function create(file: string): number {
  try {
    return openSync(file, 'w')
  } catch (cause) {
    throw new Error(`Cannot write ${file}: ${fileTrouble(cause)}.`, { cause })
  }
}

async function simulate(options: Options) {
  const { mode, rules, games, seed = randomInt(MOST_SEED), records, json } = options
  const { ruleSets } = MODES[mode]
  if (!ruleSets.includes(rules)) throw new Error(`--rules is ${rules}, but ${mode} has only ${ruleSets.join(', ')}.`)
  const bots = levelsBySeat(options)
  const file = records === undefined ? null : create(records)
  const scoreboard = new Scoreboard(mode, rules, bots.length)
  const matches = playMatches(mode, rules, bots.map(bot), seededRandom(seed))
  // The bar draws only on a terminal. Leaving line wrap on spares the terminal if the run is interrupted.
  const bar = new SingleBar({ stream: process.stderr, clearOnComplete: true, linewrap: true }, Presets.shades_classic)
  bar.start(games, 0)
  try {
    for (let done = 1; done <= games; done++) {
      const played = matches.next().value
      scoreboard.add(played)
      if (file !== null) appendFileSync(file, `${JSON.stringify(played.record)}\n`)
      bar.update(done)
      // The bar redraws on a timer.
      if (done % GAMES_BETWEEN_BREATHS === 0) await setImmediate()
    }
  } finally {
    bar.stop()
    if (file !== null) closeSync(file)
  }
  const run = { mode, rules, seats: bots.length, games, matches: scoreboard.matches, seed, bots }
  console.log((json ? jsonReport : textReport)(run, scoreboard.figures()))
}

export const simulateCommand = new Command('simulate')
  .description('let bots play, and print the balance figures')
  .requiredOption('--mode <mode>', MODE_NAMES.join(', '), oneOf(MODE_NAMES))
  .option('--rules <rules>', RULE_SETS.join(' or '), oneOf(RULE_SETS), 'standard')
  .requiredOption('--games <count>', 'how many games to play', wholeNumber(1, MOST_COUNT))
  .option('--seats <count>', 'how many play, where the mode lets that vary', wholeNumber(0, MOST_COUNT))
  .option('--seed <number>', 'the same seed plays the same games (default: a new one)', wholeNumber(0, MOST_SEED))
  .option('--bots <levels>', `${BOT_LEVELS.join(', ')}: one for all seats, or one a seat (default: casual)`, levelList)
  .option('--records <file>', 'write each game record to this file, one a line')
  .option('--json', 'print the figures as one line of JSON')
  .action(simulate)
