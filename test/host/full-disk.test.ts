import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { cleanUp, entriesOf } from '../support/host'
import { hostOnSmallDisk, NO_SMALL_DISK } from '../support/host-disk'
import { legalAction, mover } from '../support/player'

beforeEach(({ skip }) => skip(Boolean(NO_SMALL_DISK), `${NO_SMALL_DISK}`))
afterEach(cleanUp)

test('a full disk pauses the table, and the match goes on by itself once there is room', async () => {
  const { host, disk, fill, free } = await hostOnSmallDisk()
  const players = await host.deal('four')
  fill()

  // The journal's last block still has room for some moves.
  let refused
  let accepted = 0
  while (!refused) {
    const player = (await mover(players)) ?? players[0]
    const { step, game } = player.match
    const intent = player.legal ? { type: 'act', step, action: legalAction(player.legal) } : { type: 'deal', step }
    const refusal = await player.ask(intent)
    if (refusal) refused = { player, intent, refusal, game }
    else accepted++
  }
  expect(refused.refusal).toBe('cannot-save')
  await Promise.all(players.map((player) => player.until(({ paused }) => paused)))
  expect(refused.player.match.game).toEqual(refused.game)
  expect(entriesOf(disk, players[0].match.id)).toHaveLength(1 + accepted)
  players[3] = await host.enter(players[0].view.id, players[3].token)
  expect(players[3].view.paused).toBe(true)

  free()
  await Promise.all(players.map((player) => player.until(({ paused }) => !paused)))
  await Promise.all(players.map((player) => player.playOn()))
  expect(await host.control('history', {})).toMatchObject({
    matches: [{ status: 'finished', games: 4 }],
    unreadable: [],
  })
})

test('a match that cannot be saved does not start, and leaves no file', async () => {
  const { host, disk, fill, free } = await hostOnSmallDisk()
  const [first] = await host.fill('duel')
  fill()
  expect(await first.ask({ type: 'start' })).toBe('cannot-save')
  expect(await first.until(({ paused }) => paused && first.view)).toMatchObject({ match: null })
  expect(readdirSync(join(disk.dataDir, 'matches')).filter((file) => file.includes(first.view.id))).toEqual([])
  free()
  expect(await first.ask({ type: 'start' })).toBeNull()
})

test('an import that fits only in part is refused, and history still opens', async () => {
  const { host, fill } = await hostOnSmallDisk(4096)
  const players = await host.deal('four', { length: 1 })
  await Promise.all(players.map((player) => player.playOn()))
  const [record] = await host.control('records', { match: players[0].match.id })
  fill()
  expect(await host.answer('import', { text: JSON.stringify(Array(20).fill(record)) })).toEqual({
    ok: false,
    refusal: 'cannot-save',
  })
  expect(await host.control('history', {})).toMatchObject({ matches: [{ status: 'finished' }], unreadable: [] })
})
