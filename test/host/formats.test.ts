// What earlier releases stored. Beside each journal is what the release that wrote it showed and exported.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test } from 'vitest'
import { cleanUp, entriesOf, FIXTURES, folderWith, hostHere, journalOf, storedText } from '../support/host'
import { caughtUp, Player } from '../support/player'

afterEach(cleanUp)

const [IN_PROGRESS, HANDED_OVER, IMPORTED] = ['07a8488ade-1', '52c27eac0f-1', 'imported-bcb8bb4ff6f98898']

const tableOf = (match) => match.replace(/-\d+$/, '')
const gameOf = ({ players: _players, match: _match, ...game }) => game

async function stored(format, match) {
  const expected = JSON.parse(readFileSync(join(FIXTURES, `format-${format}`, `${match}.expected.json`), 'utf8'))
  const host = await hostHere({ dataDir: folderWith({ [match]: storedText(match, format) }) })
  return { host, expected }
}

async function comeBack(host, match, seen) {
  await host.control('resume', { table: tableOf(match) })
  const players = []
  for (const { token } of seen) players.push(await host.enter(tableOf(match), token))
  await caughtUp(players)
  return players
}

describe('format 1', () => {
  test.each([IN_PROGRESS, HANDED_OVER, IMPORTED])('%s exports the same games, and is left as it was', async (match) => {
    const { host, expected } = await stored(1, match)
    expect((await host.control('history', {})).matches).toMatchObject([{ id: match, games: expected.records.length }])
    expect((await host.control('records', { match })).map(gameOf)).toEqual(expected.records.map(gameOf))
    expect(readFileSync(journalOf(host, match), 'utf8')).toBe(storedText(match))
  })

  test('a handed-over seat’s first game goes back to whoever played it', async () => {
    const { host } = await stored(1, HANDED_OVER)
    const records = await host.control('records', { match: HANDED_OVER })
    expect(records.map(({ players }) => players[1].name)).toEqual(['Player 1', 'Wu'])
  })

  test('a match in progress resumes as each player left it, gains a key that lasts, and is played to its end', async () => {
    const { host: first, expected } = await stored(1, IN_PROGRESS)
    const before = await comeBack(first, IN_PROGRESS, expected.seen)
    for (const [index, { seat, game, standings, talk }] of expected.seen.entries()) {
      expect(before[index].view).toMatchObject({ you: { seat }, match: { game, standings, huddle: false } })
      expect(before[index].talk.map(({ speech }) => speech)).toEqual(talk)
    }

    await first.close()
    const host = await hostHere({ dataDir: first.dataDir })
    const players = await comeBack(host, IN_PROGRESS, expected.seen.slice(0, 4))
    expect(players[0].view.invitation.fingerprint).toBe(before[0].view.invitation.fingerprint)
    await Promise.all(players.map((player) => player.playOn()))
    expect(entriesOf(host, IN_PROGRESS)[0].format).toBe(2)
    const records = await host.control('records', { match: IN_PROGRESS })
    expect([records.length, gameOf(records[0])]).toEqual([3, gameOf(expected.records[0])])
  })

  test('a TV, which was kept as an onlooker, comes back as a big screen', async () => {
    const { host, expected } = await stored(1, IN_PROGRESS)
    await comeBack(host, IN_PROGRESS, [])
    const tv = await Player.join(host.socketOf(tableOf(IN_PROGRESS)), { token: expected.seen[4].token, as: 'screen' })
    expect(tv.view).toMatchObject({ you: { screen: true }, onlookers: [] })
  })
})

describe('format 2', () => {
  test.each([
    ['a second match of Party, in a huddle, with a seat handed over, a paired phone and guesses', '53484a13cb-2'],
    ['a first lobby with a shared phone, a bot and a big screen', 'a3ccbcd4b9-1'],
    ['a Duel that the timer and a bot played out', 'be8b298430-1'],
  ])('%s comes back as everyone left it, and exports the same games', async (_, match) => {
    const { host, expected } = await stored(2, match)
    expect(await host.control('records', { match })).toMatchObject(expected.records)
    expect(await comeBack(host, match, expected.seen)).toMatchObject(expected.seen)
  })
})
