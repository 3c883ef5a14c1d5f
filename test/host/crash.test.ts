import { afterEach, expect, test } from 'vitest'
import { cleanUp, entriesOf, serve } from '../support/host'
import { caughtUp, legalAction, seeded } from '../support/player'

afterEach(cleanUp)

const KILLS = 200

/** What the table waits for next: a move, or the host's deal. */
function nextRequest(players, random) {
  const movers = players.filter((player) => player.legal)
  const player = movers[random(movers.length || 1)] ?? players[0]
  const { step } = player.match
  const intent = player.legal
    ? { type: 'act', step, action: legalAction(player.legal, random) }
    : { type: 'deal', step }
  return { seat: player.view.you.seat, intent }
}

/** Where in a request's life the host is killed. */
const MOMENTS = {
  'before it is read'({ host, send }) {
    host.child.kill('SIGSTOP')
    send()
  },
  'while it is handled'({ send, random }) {
    send()
    // Timers are too coarse to land between the write, the sync and the answer.
    for (const until = performance.now() + random(4000) / 1000; performance.now() < until;);
  },
  async 'once it is saved, with its answer lost'({ send, player, witness }) {
    const heard = witness.frames.length
    player.socket.pause()
    send()
    await witness.until(() => witness.frames.length > heard)
  },
  async 'once it is answered'({ send }) {
    await send()
  },
}

test(`${KILLS} kills in one match lose no acknowledged action and apply none twice`, { timeout: 600_000 }, async () => {
  const random = seeded(3)
  let host = await serve()
  let players = await host.deal('four', { length: 12 }, 'lan')
  const { id: table, match } = players[0].view
  const asked = []
  const saved = () =>
    entriesOf(host, match.id)
      .slice(1)
      .map(({ request }) => request.split(' ')[1])
  const outcomes = new Set()

  for (let kills = 0; kills < KILLS; kills++) {
    const { seat, intent } = nextRequest(players, random)
    const id = `request-${kills}`
    const [player, witness] = [players[seat], players[(seat + 1) % 4]]
    const hands = players.map((each) => each.match.game.you.hand)
    let answer
    const send = () =>
      (answer = player.ask(intent, id).then(
        (refusal) => refusal ?? 'answered',
        () => 'unanswered',
      ))
    await Object.values(MOMENTS)[random(4)]({ host, player, witness, send, random })
    await host.kill('SIGKILL')
    players.forEach((each) => each.drop())

    host = await serve({ dataDir: host.dataDir })
    await host.control('resume', { table })
    players = await Promise.all(players.map(({ token }) => host.enter(table, token)))
    const survived = saved().includes(id)
    outcomes.add(`${await answer} and ${survived ? 'saved' : 'lost'}`)
    if (!survived) expect(players.map((each) => each.match.game.you.hand)).toEqual(hands)

    expect(await players[seat].ask(intent, id)).toBeNull()
    asked.push({ id, seat, intent })
    expect(saved()).toEqual(asked.map((request) => request.id))
    await caughtUp(players)
  }
  expect([...outcomes].sort()).toEqual(['answered and saved', 'unanswered and lost', 'unanswered and saved'])

  await Promise.all(players.map((player) => player.playOn()))
  const records = await host.control('records', { match: match.id })
  const cardsSent = asked.flatMap(({ intent }) => intent.action?.card ?? [])
  expect(records).toHaveLength(12)
  expect(records.flatMap(({ passes }) => passes.map(({ card }) => card)).slice(0, cardsSent.length)).toEqual(cardsSent)
})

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

test('two copies of the app never write one journal', async () => {
  const first = await serve()
  const [{ view }] = await first.deal('duel')
  const second = await serve({ dataDir: first.dataDir })
  expect(await second.answer('resume', { table: view.id })).toEqual({ ok: false, refusal: 'match-open' })
  expect(await second.answer('delete', { match: view.match.id })).toEqual({ ok: false, refusal: 'match-open' })
  await first.kill()
  expect(await second.answer('resume', { table: view.id })).toMatchObject({ ok: true })
})
