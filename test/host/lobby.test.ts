import { afterEach, expect, test } from 'vitest'
import { readLink } from '../../src/protocol'
import { cleanUp, hostHere } from '../support/host'
import { caughtUp } from '../support/player'

afterEach(cleanUp)

const names = ({ view }) => view.seats.map((seat) => seat && (seat.bot ?? seat.name))

test('each window of one computer is a player, with the secrets covered', async () => {
  const players = await (await hostHere()).fill('four')
  await caughtUp(players)
  expect(players.map(({ view }) => view.you)).toMatchObject([0, 1, 2, 3].map((seat) => ({ seat, sharing: true })))
  expect(new Set(players.map(({ token }) => token)).size).toBe(4)
})

test('the desktop app is handed the windows to open, and the page none', async () => {
  const opened = []
  const host = await hostHere({ openWindows: (links) => opened.push(...links) })
  const { view } = await host.open('four')
  expect(await host.control('windows', { table: view.id, count: 3, watch: false })).toEqual({ links: [] })
  expect(opened.map((link) => readLink(new URL(link).hash))).toMatchObject(
    Array(3).fill({ table: view.id, key: host.key }),
  )
})

test('people change seats, stand up to watch, and leave', async () => {
  const host = await hostHere()
  const first = await host.open('four', 'lan')
  const guest = await host.invite(first, 'Lin')
  await guest.does({ type: 'sit', seat: 3 })
  expect(names(guest)).toEqual(['Host', null, null, 'Lin'])
  await guest.does({ type: 'profile', profile: { name: '林', avatar: 'owl' } })
  await guest.does({ type: 'sit', seat: null })
  expect(guest.view.onlookers).toMatchObject([{ person: guest.person, name: '林', avatar: 'owl' }])
  await guest.does({ type: 'leave' })
  await first.catchUp()
  expect(first.view.onlookers).toEqual([])
  expect(names(first)).toEqual(['Host', null, null, null])
})

test('a newcomer takes a bot’s seat in the lobby, and watches once no seat is left', async () => {
  const host = await hostHere()
  const first = await host.open('duel', 'lan')
  await first.does({ type: 'bot', seat: 1, level: 'expert' })
  expect(names(first)).toEqual(['Host', 'expert'])
  expect(names(await host.invite(first, 'Lin'))).toEqual(['Host', 'Lin'])
  expect((await host.invite(first, 'Late')).view.you.seat).toBeNull()
})

test('players and bots all wear different avatars', async () => {
  const host = await hostHere()
  const first = await host.open('four', 'lan', '')
  await host.invite(first)
  await first.does({ type: 'bot', seat: 2, level: 'casual' })
  const { view } = await host.invite(first, 'Lin')
  expect(new Set(view.seats.map(({ avatar }) => avatar)).size).toBe(4)
})

test('going from Four to the Duel keeps the people and drops the bots', async () => {
  const host = await hostHere()
  const first = await host.open('four', 'lan')
  await first.does({ type: 'bot', seat: 1, level: 'casual' })
  await host.invite(first, 'Lin')
  await first.does({ type: 'settings', settings: { mode: 'duel', rules: 'original', length: 5, timer: 0 } })
  expect(names(first)).toEqual(['Host', 'Lin'])
})

test('talk reaches everyone in order, as plain text, and a latecomer gets what was said', async () => {
  const host = await hostHere()
  const [first, second] = await host.fill('duel', {}, 'lan')
  await first.does({ type: 'say', speech: '  <b>你好，</b>\u202e\u001b[2J\n🦎 ' })
  await second.does({ type: 'say', speech: { key: 'suspect', seat: 0 } })
  const late = await host.invite(first)
  await caughtUp([first, second])
  for (const { talk } of [first, second, late]) {
    expect(talk).toMatchObject([
      { id: 1, seat: 0, name: 'Host', speech: '<b>你好，</b>[2J 🦎' },
      { id: 2, seat: 1, speech: { key: 'suspect', seat: 0 } },
    ])
  }
})

test('going back to the lobby abandons the match', async () => {
  const host = await hostHere()
  const [first] = await host.deal('duel')
  await first.does({ type: 'lobby' })
  expect(first.view.match).toBeNull()
  expect((await host.control('history', {})).matches).toMatchObject([{ status: 'abandoned' }])
})

test('closing a table sends everyone home, and its match can be resumed', async () => {
  const host = await hostHere()
  const [first, guest] = await host.deal('duel', {}, 'lan')
  expect(host.host.activity()).toEqual({ hosting: true, guests: 1 })
  await first.does({ type: 'close' })
  expect(await guest.heard('bye')).toMatchObject({ reason: 'closed' })
  expect(host.host.activity()).toEqual({ hosting: false, guests: 0 })

  const { open, unfinished } = await host.control('overview', {})
  expect({ open, unfinished }).toMatchObject({ open: [], unfinished: [{ table: first.view.id }] })
  expect(await host.control('resume', { table: first.view.id })).toMatchObject({ token: first.token })
  expect((await host.enter(first.view.id, guest.token)).match.game).toEqual(guest.match.game)
})

test('a second LAN table is refused while anyone is at the first, and replaces an empty one', async () => {
  const host = await hostHere()
  const first = await host.open('duel', 'lan')
  expect(await host.answer('host', { reach: 'lan', mode: 'four' })).toEqual({ ok: false, refusal: 'already-hosting' })
  await first.does({ type: 'leave' })
  const { view } = await host.open('four', 'lan')
  expect((await host.control('overview', {})).open).toMatchObject([{ table: view.id }])
})
