import { afterEach, expect, test } from 'vitest'
import { cleanUp, serve } from '../support/host'

afterEach(cleanUp)

test('a window of this computer wakes its table after a restart, and a guest cannot', async () => {
  const killed = await serve()
  const [first, guest] = await killed.deal('duel', {}, 'lan')
  await killed.kill()
  const host = await serve({ dataDir: killed.dataDir })

  await expect(host.enter(first.view.id, guest.token)).rejects.toThrow('The socket closed')
  expect((await host.enter(first.view.id, first.token)).match).toEqual(first.match)
  expect((await host.enter(first.view.id, guest.token)).match).toEqual(guest.match)
})

test('resuming gives a window to each player of this computer', async () => {
  const killed = await serve()
  const players = await killed.deal('four')
  await killed.kill()
  const { token, links } = await (
    await serve({ dataDir: killed.dataDir })
  ).control('resume', { table: players[0].view.id })
  expect([token, ...links]).toEqual(players.map((player) => expect.stringContaining(player.token)))
})
