import { readdirSync, readFileSync } from 'node:fs'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { range } from '../../src/game'
import { LIMITS } from '../../src/protocol'
import { afterwards, cleanUp, httpRequest, PAGES } from '../support/host'
import { Lan, needsLan } from '../support/network'
import { Player } from '../support/player'

beforeEach(needsLan)
afterEach(cleanUp)

async function hostAndStranger() {
  const lan = await Lan.start()
  const [laptop, stranger] = await Promise.all([lan.device(), lan.device()])
  const address = `${laptop.address}:24680`
  const get = (path, options = {}, body = undefined) =>
    httpRequest(`http://${address}${path}`, { agent: stranger.agent, ...options }, body)
  return { lan, laptop, stranger, host: await laptop.serve(), address, get }
}

/** A bare connection that stays until the test ends or the host closes it. */
async function lineTo(laptop, device) {
  const socket = await device.connect(laptop.address, 24680)
  afterwards(() => socket.destroy())
  return socket.on('error', () => socket.destroy())
}

test('nothing listens on the LAN until a LAN table is open, or after it has closed', async () => {
  const { laptop, host, address } = await hostAndStranger()
  const listening = () =>
    laptop
      .run(['ss', '-Hlntu'])
      .trim()
      .split('\n')
      .map((line) => line.split(/\s+/)[4])
      .sort()
  await host.deal('duel')
  expect(listening()).toEqual(['127.0.0.1:24680'])

  const first = await host.open('duel', 'lan')
  await expect.poll(listening).toEqual(['0.0.0.0:5353', '127.0.0.1:24680', address])
  await first.does({ type: 'close' })
  await expect.poll(listening).toEqual(['127.0.0.1:24680'])
})

test('the LAN gets the pages and the one table: no control channel, relay or other table, even with their secrets', async () => {
  const { stranger, host, address, get } = await hostAndStranger()
  const local = await host.open('duel')
  const { view } = await host.open('duel', 'lan')
  expect((await get('/')).status).toBe(200)
  await stranger.join(`ws://${address}/table/${view.id}`, { invite: view.invitation.code })

  const control = { method: 'POST', headers: { Authorization: `Bearer ${host.key}` } }
  expect(await get('/control/overview', control, '{}')).toMatchObject({ status: 404, body: '' })
  await expect(stranger.greet(`ws://${address}/relay?key=${host.key}&address=${address}`)).rejects.toThrow('403')
  const visitor = await stranger.greet(`ws://${address}/table/${local.view.id}`, { token: local.token })
  await visitor.untilClosed()
  expect(visitor.messages).toMatchObject([{ reason: 'gone', present: { table: view.id } }])
})

test('the host’s own token gives no power from another device', async () => {
  const { stranger, host, address } = await hostAndStranger()
  const first = await host.open('duel', 'lan')
  first.drop()
  const { token: pass } = await host.control('resume', { table: first.view.id })
  for (const token of [first.token, pass]) {
    expect(await (await stranger.greet(`ws://${address}/table`, { token })).heard('bye')).toMatchObject({
      reason: 'declined',
    })
  }
  await (await stranger.greet(`ws://${address}/table`, { former: [first.token] })).heard('knocking')
})

test.each([{ Origin: 'http://elsewhere.example' }, { Host: 'elsewhere.example:24680' }, { Host: '127.0.0.1:24680' }])(
  'a LAN request with %j is refused',
  async (headers) => {
    const { stranger, host, address, get } = await hostAndStranger()
    await host.open('duel', 'lan')
    expect((await get('/', { headers })).status).toBe(403)
    await expect(Player.connect(`ws://${address}/table`, { agent: stranger.agent, headers })).rejects.toThrow('403')
  },
)

test('one device gets only its share of connections, and all together only the limit', async () => {
  const { lan, stranger, host, address, get } = await hostAndStranger()
  const first = await host.open('duel', 'lan')
  const others = await Promise.all(range(LIMITS.connections / LIMITS.connectionsPerAddress).map(() => lan.device()))
  // A silent socket would be closed while a busy machine is still opening the rest.
  const refused = { name: 'a'.repeat(LIMITS.nameWidth + 1) }
  const takeShare = ({ agent }) =>
    Promise.all(
      range(LIMITS.connectionsPerAddress).map(() => Player.greet(`ws://${address}/table`, refused, { agent })),
    )
  const ping = ({ agent }) =>
    get('/ping', { agent }).then(
      ({ status }) => status,
      () => 'refused',
    )

  const share = await takeShare(others[0])
  expect([await ping(others[0]), await ping(stranger)]).toEqual(['refused', 204])
  await Promise.all(others.slice(1).map(takeShare))
  expect(await ping(stranger)).toBe('refused')
  await first.does({ type: 'say', speech: 'the host’s own window is not shut out' })

  share.forEach((player) => player.drop())
  await expect.poll(() => ping(stranger)).toBe(204)
})

test('a device that floods with requests and reads nothing is cut off, costs nothing lasting, and stops no match', async () => {
  const { lan, laptop, stranger, host, address, get } = await hostAndStranger()
  const first = await host.open('duel', 'lan')
  const phone = await lan.device()
  const guest = await phone.join(`ws://${address}/table`, { invite: first.view.invitation.code })
  await first.does({ type: 'start' })
  const openFiles = () => readdirSync(`/proc/${host.child.pid}/fd`).length
  const memoryKb = () => Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${host.child.pid}/status`, 'utf8'))[1])
  const [asset] = readdirSync(`${PAGES}/assets`).filter((file) => file.endsWith('.js'))
  const flood = async (lines) => {
    for (let line = 0; line < lines; line++) {
      const socket = await lineTo(laptop, stranger)
      await new Promise((sent) =>
        socket.write(`GET /assets/${asset} HTTP/1.1\r\nHost: ${address}\r\n\r\n`.repeat(500), sent),
      )
    }
  }

  const files = openFiles()
  await flood(100)
  const memory = memoryKb()
  await Promise.all([flood(400), first.playOn(), guest.playOn()])
  expect((await get('/ping', { agent: phone.agent })).status).toBe(204)
  await expect.poll(openFiles).toBeLessThanOrEqual(files)
  console.log(`Memory before and after 200,000 requests: ${memory} and ${memoryKb()} KiB`)
  // The margin is for garbage not yet collected.
  expect(memoryKb() - memory).toBeLessThan(64 * 1024)
})
