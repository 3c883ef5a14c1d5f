import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { replay } from '../../src/game'
import { VARIANTS } from '../game/tables'
import { cleanUp, CLI, tempFolder } from '../support/host'

afterEach(cleanUp)

const simulate = (...args) => spawnSync(process.execPath, [CLI, 'simulate', ...args], { encoding: 'utf8' })
const FOUR = ['--mode', 'four', '--rules', 'standard', '--games', '20']
const figures = (...args) => JSON.parse(simulate(...args, '--json').stdout)

test.each([...VARIANTS, ['party', 'standard']])(
  '%s, %s: one line of figures, which are those of the records',
  (mode, rules) => {
    const file = join(tempFolder(), 'games.jsonl')
    const run = simulate('--mode', mode, '--rules', rules, '--games', '40', '--seed', '1', '--records', file, '--json')
    expect([run.status, run.stderr]).toEqual([0, ''])
    expect(run.stdout).toMatch(/^.+\n$/)

    const records = readFileSync(file, 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line))
    expect(records).toHaveLength(40)
    expect(records.filter((record) => record.mode !== mode || record.rules !== rules || !replay(record).ok)).toEqual([])

    const { games, pointsBySeat, intervals, matchesWonBySeat } = JSON.parse(run.stdout)
    const points = records.map((record) => record.points[0])
    const mean = points.reduce((sum, scored) => sum + scored) / 40
    const error = Math.sqrt(points.reduce((sum, scored) => sum + (scored - mean) ** 2, 0) / 39 / 40)
    expect([games, pointsBySeat.length]).toEqual([40, records[0].roles.length])
    expect(pointsBySeat[0]).toBeCloseTo(mean)
    expect(intervals.pointsBySeat[0][1]).toBeCloseTo(mean + 1.96 * error)
    expect(matchesWonBySeat.reduce((sum, share) => sum + share)).toBeCloseTo(1)
  },
)

test('a run names its seed, and that seed plays the same games again', () => {
  const first = figures(...FOUR)
  expect(figures(...FOUR, '--seed', String(first.seed))).toEqual(first)
  expect(figures(...FOUR, '--seed', '1').intervals).not.toEqual(figures(...FOUR, '--seed', '2').intervals)
})

test.each([
  [[], ['casual', 'casual', 'casual', 'casual']],
  [
    ['--bots', 'Expert'],
    ['expert', 'expert', 'expert', 'expert'],
  ],
  [
    ['--bots', ' random， CASUAL , ｅｘｐｅｒｔ casual'],
    ['random', 'casual', 'expert', 'casual'],
  ],
])('%j seats %j', (option, bots) => {
  expect(figures(...FOUR, ...option).bots).toEqual(bots)
})

test.each([
  [[], 5],
  [['--seats', '８'], 8],
  [['--bots', 'casual,random,expert'], 3],
])('Party with %j has %i seats, under Standard', (option, seats) => {
  const run = figures('--mode', 'party', '--games', '2', ...option)
  expect([run.rules, run.seats, run.pointsBySeat.length]).toEqual(['standard', seats, seats])
})

test('one game has means but no intervals, and no match to count', () => {
  const { missionsCompleted, intervals, matchesWonBySeat } = figures(...FOUR, '--games', '1')
  expect([0, 1]).toContain(missionsCompleted)
  expect([intervals.missionsCompleted, matchesWonBySeat[0]]).toEqual([null, null])
})

test('the report for people gives each figure with its interval', () => {
  const { stdout } = simulate('--mode', 'duel', '--rules', 'standard', '--games', '50', '--bots', 'expert,random')
  expect(stdout).toMatch(/^Duel, Standard rules: 50 games/)
  expect(stdout).toMatch(/^Verdicts right +[\d.]+% +\([\d.]+% to [\d.]+%\)$/m)
  expect(stdout).toMatch(/^Matches won\n +seat 0, expert +[\d.]+%/m)
})

test.each([
  [['--rules', 'standard', '--games', '5'], '--mode'],
  [[...FOUR, '--mode', 'five'], 'four, duel'],
  [[...FOUR, '--rules', 'house'], 'standard, original'],
  [[...FOUR, '--games', '0'], 'whole number'],
  [[...FOUR, '--games', '2.5'], 'whole number'],
  [[...FOUR, '--seed', 'x'], 'whole number'],
  [[...FOUR, '--bots', 'genius'], 'random, casual, expert'],
  [[...FOUR, '--bots', 'casual,expert'], '4 seats'],
  [[...FOUR, '--seats', '5'], 'four has 4 seats'],
  [[...FOUR, '--mode', 'party', '--seats', '2'], '3 to 8 seats'],
  [[...FOUR, '--mode', 'party', '--seats', '9'], '3 to 8 seats'],
  [[...FOUR, '--mode', 'party', '--seats', '4', '--bots', 'casual,casual,casual'], '4 seats'],
  [[...FOUR, '--mode', 'party', '--rules', 'original'], 'only standard'],
  [[...FOUR, '--records', join(CLI, 'games.jsonl')], 'Cannot write'],
])('%j is refused in one line that says %s', (args, hint) => {
  const { status, stdout, stderr } = simulate(...args)
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr).toMatch(/^.+\n$/)
  expect(stderr).toContain(hint)
})
