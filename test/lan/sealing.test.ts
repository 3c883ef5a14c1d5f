import { once } from 'node:events'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { WebSocket } from 'ws'
import { range } from '../../src/game'
import { LIMITS, PROTOCOL } from '../../src/protocol'
import { cleanUp } from '../support/host'
import { needsLan } from '../support/network'
import { freshToken, Player } from '../support/player'
import { duelAcross, impostorOn, tablesSeenBy, twoLaptops } from './party'

beforeEach(needsLan)
afterEach(cleanUp)

test.each([
  ['of the released version is told to update', 1, [{ type: 'bye', reason: 'version', protocol: PROTOCOL }]],
  ['of this version gets nothing', PROTOCOL, []],
])('an unsealed hello %s', async (_, protocol, answers) => {
  const { here, there, hosting } = await twoLaptops()
  const { view } = await hosting.open('duel', 'lan')
  const socket = new WebSocket(`ws://${there.address}:24680/table/${view.id}?relayed`, { agent: here.agent })
  const heard = []
  socket.on('message', (data) => heard.push(JSON.parse(data)))
  await once(socket, 'open')
  const profile = { name: '', avatar: 'fox' }
  socket.send(JSON.stringify({ type: 'hello', protocol, token: freshToken(), invite: view.invitation.code, profile }))
  await once(socket, 'close')
  expect(heard).toEqual(answers)
})

test.each([
  ['at another address', () => 50, 'silent'],
  ['at the host’s old address', ({ address }) => address.split('.')[3], 'wrong-key'],
])('an impostor %s gets only openings, and its guest returns to the real host', async (_, placeBeside, trouble) => {
  const { lan, here, there, hosting, visiting, first, guest, url, rejoin } = await duelAcross()
  await hosting.kill()
  const last = placeBeside(there)
  lan.readdress(there, 99)
  const device = await lan.device()
  lan.readdress(device, last)
  here.ip('neighbour flush all')
  const impostor = await impostorOn(device, first.view.id)
  const isListed = async () => (await tablesSeenBy(visiting))[0]?.addresses.includes(`${device.address}:24680`)
  await expect.poll(isListed).toBe(true)

  const window = await here.greet(url, { token: guest.token, name: 'Ada' })
  expect(await window.heard('trouble')).toMatchObject({ trouble: { is: trouble } })
  const restarted = await there.serve({ dataDir: hosting.dataDir })
  await restarted.control('resume', { table: first.view.id })
  await expect.poll(rejoin).toEqual(guest.match)
  expect(new Set(impostor.heard().map((frame) => Object.keys(frame).join()))).toEqual(
    new Set(['type,protocol,handshake']),
  )
})

test('a guest of another table is told that it is gone and what is open now, and gets in once it is resumed', async () => {
  const { here, there, hosting, first, guest, url, rejoin } = await duelAcross()
  await first.does({ type: 'close' })
  const second = await hosting.open('four', 'lan', 'Lin')
  const present = { table: second.view.id, name: 'Lin', mode: 'four' }
  const laptop = await here.greet(url, { token: guest.token })
  expect(await laptop.heard('trouble')).toMatchObject({ trouble: { is: 'gone', present } })
  const phone = await Player.connect(`ws://${there.address}:24680/table/${first.view.id}`, { agent: here.agent })
  expect(await phone.heard('bye')).toMatchObject({ reason: 'gone', present })
  expect(phone.frames.join()).not.toContain(second.view.invitation.code)

  await second.does({ type: 'close' })
  await hosting.control('resume', { table: first.view.id })
  await expect.poll(rejoin).toEqual(guest.match)
})

test('a device gets only its share of handshakes, and others still get theirs', async () => {
  const { lan, here, there, hosting } = await twoLaptops()
  await hosting.open('duel', 'lan')
  const shakeHands = ({ agent }) =>
    Player.connect(`ws://${there.address}:24680/table`, { agent }).then(
      (player) => (player.drop(), true),
      () => false,
    )
  const began = performance.now()
  const outcomes = []
  while (outcomes.length < 2 * LIMITS.handshakeBurst)
    outcomes.push(...(await Promise.all(range(10).map(() => shakeHands(here)))))
  const refilled = (LIMITS.handshakesPerSecond * (performance.now() - began)) / 1000
  const granted = outcomes.filter(Boolean).length
  expect(granted).toBeGreaterThanOrEqual(LIMITS.handshakeBurst)
  expect(granted).toBeLessThanOrEqual(LIMITS.handshakeBurst + refilled)
  expect(await shakeHands(await lan.device())).toBe(true)
})
