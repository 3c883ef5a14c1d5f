import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { range } from '../../src/game'
import { Archive } from '../../src/host/storage/archive'
import { LIMITS } from '../../src/protocol'
import { cleanUp, folderWith, hostHere, journalOf, STORED, storedText } from '../support/host'

afterEach(cleanUp)
afterEach(() => vi.restoreAllMocks())

const hostWithHistory = () =>
  hostHere({ dataDir: folderWith({ [STORED.four]: storedText(STORED.four), [STORED.duel]: storedText(STORED.duel) }) })
const idsIn = async (host) => (await host.control('history', {})).matches.map(({ id }) => id)

test('history is newest first, with each player’s figures by role', async () => {
  const { matches } = await (await hostWithHistory()).control('history', {})
  expect(matches.map(({ id, status }) => [id, status])).toEqual([
    [STORED.duel, 'unfinished'],
    [STORED.four, 'finished'],
  ])
  expect(matches[1].players[0]).toMatchObject({ agent: { games: 0 }, chameleon: { games: 2, points: 3, wins: 1 } })
})

test('records hold finished games only, and no token', async () => {
  const records = await (await hostWithHistory()).control('records', { match: STORED.duel })
  expect(records).toMatchObject([{ points: [1, 2], players: [{ name: 'Host' }, { name: 'Player 1' }] }])
  expect(JSON.stringify(records)).not.toContain('token')
})

test('a deleted match leaves no name behind', async () => {
  const host = await hostWithHistory()
  const index = () => readFileSync(join(host.dataDir, 'history-index.json'), 'utf8')
  await idsIn(host)
  expect(index()).toContain('小林')
  await host.control('delete', { match: STORED.four })
  expect(index()).not.toContain('小林')
  expect(existsSync(journalOf(host, STORED.four))).toBe(false)
  expect(await idsIn(host)).toEqual([STORED.duel])
  for (const call of ['delete', 'records']) {
    expect(await host.answer(call, { match: STORED.four })).toEqual({ ok: false, refusal: 'no-such-match' })
  }
})

test('a match cannot be deleted while it is played, and can once its windows have closed', async () => {
  const host = await hostHere()
  const players = await host.deal('duel')
  const match = players[0].match.id
  expect(await host.answer('delete', { match })).toEqual({ ok: false, refusal: 'match-open' })
  players.forEach((player) => player.drop())
  await expect.poll(() => host.answer('delete', { match })).toEqual({ ok: true, value: null })
})

test('an exported match imports on another computer, once, however it was re-saved', async () => {
  const records = await (await hostWithHistory()).control('records', { match: STORED.four })
  const host = await hostHere()
  const lines = records.map((record) => JSON.stringify(record)).join('\n')
  for (const text of [lines, `\ufeff${JSON.stringify(records, null, 2).replaceAll('\n', '\r\n')}\r\n`]) {
    expect(await host.control('import', { text })).toMatchObject({ ok: true, value: { status: 'imported', games: 2 } })
  }
  const ids = await idsIn(host)
  expect(ids).toHaveLength(1)
  expect(await host.control('records', { match: ids[0] })).toEqual(records)
})

test('an impossible record is refused by its first fault, and nothing of its file is kept', async () => {
  const host = await hostWithHistory()
  const [first, second] = await host.control('records', { match: STORED.four })
  const passes = second.passes.with(2, { ...second.passes[2], card: second.keywords[0] })
  expect(
    await host.control('import', { text: JSON.stringify([first, { ...second, passes, points: [9, 9, 9, 9] }]) }),
  ).toEqual({
    ok: false,
    refusal: { kind: 'against-rules', game: 2, fault: { field: 'passes', index: 2, reason: 'card-not-held' } },
  })
  expect(await idsIn(host)).toHaveLength(2)
})

test.each([1, 3])('a file over the size limit is refused (%i times over)', async (times) => {
  const text = ' '.repeat(times * LIMITS.importBytes + 1)
  expect(await (await hostHere()).answer('import', { text })).toEqual({ ok: false, refusal: 'too-large' })
})

test('a spoilt index is rebuilt', async () => {
  const host = await hostWithHistory()
  const before = await host.control('history', {})
  writeFileSync(join(host.dataDir, 'history-index.json'), '{"a":')
  expect(await host.control('history', {})).toEqual(before)
})

test('with 1,000 matches stored, a new launch replays only the journal that has changed', async () => {
  const text = storedText(STORED.four)
  const journals = range(1000).map((index) => [
    `table${index}-1`,
    text.replace(STORED.four.slice(0, -2), `table${index}`),
  ])
  const dataDir = folderWith(Object.fromEntries(journals))
  expect(await idsIn(await hostHere({ dataDir }))).toHaveLength(1000)

  writeFileSync(journalOf({ dataDir }, 'table7-1'), journals[7][1].replace(/\n.*/s, '\n'))
  const replays = vi.spyOn(Archive.prototype, 'journal')
  const { matches } = await (await hostHere({ dataDir })).control('history', {})
  expect(replays.mock.calls).toEqual([['table7-1']])
  expect(matches.filter(({ status }) => status === 'finished')).toHaveLength(999)
})
