import { afterEach, beforeEach, expect, test } from 'vitest'
import { PROTOCOL, readAddress } from '../../src/protocol'
import { cleanUp } from '../support/host'
import { needsLan } from '../support/network'
import { duelAcross, neighbour, tablesSeenBy, twoLaptops } from './party'

beforeEach(needsLan)
afterEach(cleanUp)

test('with multicast blocked nothing is listed, and the address works however it is typed', async () => {
  const { lan, here, there, hosting, visiting } = await twoLaptops()
  lan.lose('ip daddr 224.0.0.0/4')
  await tablesSeenBy(visiting)
  const { view } = await hosting.open('duel', 'lan')
  const fullWidth = `${there.address}:24680`
    .replaceAll('.', '。')
    .replace(/[\d:]/g, (plain) => String.fromCharCode(plain.charCodeAt(0) + 0xfee0))
  for (const typed of [
    there.address,
    `http://${there.address}:24680/`,
    ` ${there.address.replaceAll('.', '. ')} `,
    fullWidth,
  ]) {
    const visitor = await here.greet(visiting.relayTo(readAddress(typed).address))
    expect(await visitor.heard('knocking')).toMatchObject({ table: view.id })
  }
  expect(await tablesSeenBy(visiting)).toEqual([])
})

test('a table behind a firewall is listed, and a try at it ends instead of hanging', async () => {
  const { lan, here, hosting, visiting } = await twoLaptops()
  await hosting.open('duel', 'lan')
  lan.lose('tcp dport 24680')
  await expect.poll(() => tablesSeenBy(visiting)).toHaveLength(1)
  const [{ addresses, table }] = await tablesSeenBy(visiting)
  const visitor = await here.greet(visiting.relayTo(addresses[0], table))
  await visitor.untilClosed()
  expect(visitor.messages).toEqual([{ type: 'trouble', trouble: { is: 'silent' } }])
})

test('when another program has the port, the table takes the next, and invitation and listing name it', async () => {
  const { there, hosting, visiting } = await twoLaptops()
  await neighbour(there, 'listen', 24680)
  const first = await hosting.open('duel', 'lan')
  const addresses = [`${there.address}:24681`]
  expect(first.view.invitation.addresses).toEqual(addresses)
  await expect.poll(() => tablesSeenBy(visiting)).toMatchObject([{ addresses }])
})

test('a laptop of another version hears so through the relay', async () => {
  const { here, there, hosting, visiting } = await twoLaptops()
  await hosting.open('duel', 'lan')
  const visitor = await here.greet(visiting.relayTo(`${there.address}:24680`), { protocol: PROTOCOL + 1 })
  expect(await visitor.heard('bye')).toEqual({ type: 'bye', reason: 'version', protocol: PROTOCOL })
})

test.each([
  ['at a new address', ({ lan, there }) => lan.readdress(there, 99)],
  ['at a new port, with another table at the old one', ({ there }) => there.serve({ args: ['--table', 'duel'] })],
])('a laptop finds a killed host’s table again %s', async (_, change) => {
  const duel = await duelAcross()
  await duel.hosting.kill()
  await change(duel)
  const restarted = await duel.there.serve({ dataDir: duel.hosting.dataDir })
  await restarted.control('resume', { table: duel.first.view.id })
  await expect.poll(duel.rejoin).toEqual(duel.guest.match)
})

test('a laptop follows a running host to its new address', async () => {
  const { lan, there, guest, rejoin } = await duelAcross()
  lan.readdress(there, 99)
  await expect.poll(rejoin).toEqual(guest.match)
})

test('a forged advert does not draw a player away from a host that answers', async () => {
  const { lan, there, visiting, first, guest, rejoin } = await duelAcross()
  const forger = await lan.device()
  let calls = 0
  ;(await neighbour(forger, 'listen', 24680)).child.stdout.on('data', () => calls++)
  lan.lose(`ip saddr ${there.address} udp dport 5353`)
  await neighbour(forger, 'advertise', [{ txt: { table: first.view.id, protocol: PROTOCOL, mode: 'duel', free: 0 } }])
  await expect.poll(async () => (await tablesSeenBy(visiting))[0]?.addresses).toContain(`${forger.address}:24680`)

  // On a busy machine the host can be slow to answer once.
  for (let tries = 0; tries < 3; tries++) expect(await rejoin()).toEqual(guest.match)
  expect(calls).toBeLessThan(2)
})
