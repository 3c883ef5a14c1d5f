import { afterEach, describe, expect, test } from 'vitest'
import { MODE_NAMES, replay, RULE_SETS } from '../../src/game'
import { cleanUp, hostHere, serve } from '../support/host'

afterEach(cleanUp)

describe.each(MODE_NAMES)('%s', (mode) => {
  test.each(RULE_SETS)('a %s match ends with the totals that its records add up to', async (rules) => {
    const host = await hostHere()
    const players = await host.deal(mode, { rules, length: 3 })
    await Promise.all(players.map((player) => player.playOn()))

    const { id, standings } = players[0].match
    const records = await host.control('records', { match: id })
    expect(records.map((record) => replay(record).ok)).toEqual(standings.games.map(() => true))
    expect(standings.totals).toEqual(
      players.map((_, seat) => records.reduce((sum, { points }) => sum + points[seat], 0)),
    )
    for (const player of players) expect(player.match.standings).toEqual(standings)
  })
})

test('the built command hosts a match', async () => {
  const players = await (await serve()).deal('duel', { length: 3 }, 'lan')
  await Promise.all(players.map((player) => player.playOn()))
  expect(players[1].match.standings.winners).toHaveLength(1)
})
