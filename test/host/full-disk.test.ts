import { spawnSync } from 'node:child_process'
import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { cleanUp, CLI, entriesOf, serve, tempFolder } from '../support/host'
import { legalAction, mover } from '../support/player'

/** Runs a command with a tiny disk at `folder`, which no other process has mounted. */
const withSmallDisk = (folder) => [
  'unshare',
  '--mount',
  'sh',
  '-c',
  'mount -t tmpfs -o size=128k tmpfs "$0" && exec "$@"',
  folder,
]

const [unshare, ...trial] = [...withSmallDisk(tmpdir()), 'true']
const canMount = spawnSync(unshare, trial).status === 0

beforeEach(({ skip }) => skip(!canMount, 'needs a mount namespace: run as root on Linux'))
afterEach(cleanUp)

/** `spare` is how many bytes filling the disk leaves free. */
async function hostOnSmallDisk(spare = 0) {
  const dataDir = tempFolder()
  const host = await serve({ dataDir, command: [...withSmallDisk(dataDir), process.execPath, CLI] })
  const disk = { dataDir: `/proc/${host.child.pid}/root${dataDir}` }
  const [filler, reserved] = [join(disk.dataDir, 'filler'), join(disk.dataDir, 'reserved')]
  const fill = () => {
    writeFileSync(reserved, Buffer.alloc(spare))
    expect(() => writeFileSync(filler, Buffer.alloc(256 * 1024))).toThrow('ENOSPC')
    rmSync(reserved)
  }
  return { host, disk, fill, free: () => rmSync(filler) }
}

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
  expect((await host.enter(players[0].view.id, players[3].token).then((back) => (players[3] = back))).view.paused).toBe(
    true,
  )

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
