import { hostHere } from '../support/host'
import { chooseClaim, knownDeal, linkTo, pointsOn, redeal } from '../support/party'
import { referee } from '../support/party-referee'
import { mover } from '../support/player'
import {
  button,
  expect,
  LAPTOP,
  lookAtHand,
  makeMove,
  openPage,
  PHONE,
  press,
  skipReveal,
  test,
} from '../support/screens'

const AGREE = { type: 'stance', stance: 'agree' } as const
const claim = (to, card, rank) => ({ type: 'pass', to, card, claim: rank, signal: '' })

/** Seat 0 on a phone; the other seats are sockets. The keywords are 7, J and 4. */
async function tableOf(browser, deal, { timer = 0, pace = 1 } = {}) {
  const dealer = await hostHere()
  const seated = await dealer.deal('party', { seats: deal.roles.length, length: 1, timer })
  await dealer.close()
  const { host, players } = await redeal(dealer, seated, deal, () => hostHere({ dataDir: dealer.dataDir, pace }))
  const page = await openPage(browser, linkTo(host, players[0]), { ...PHONE, reducedMotion: 'reduce' })
  await page.locator('[data-prompt]').waitFor()
  async function act(seat, action) {
    await players[seat].until(() => players[seat].legal?.type === action.type)
    await players[seat].does({ type: 'act', step: players[seat].match.step, action })
  }
  return { page, players, act }
}

test('the worked example of the rules, played from seat 0', async ({ browser }) => {
  const deal = knownDeal(5, [3], 0)
  deal.dispatches[0].hands = [0, 2, 1, 3, 4].map((seat) => deal.dispatches[0].hands[seat])
  deal.dispatches[1].hands = [2, 1, 3, 0, 4].map((seat) => deal.dispatches[1].hands[seat])
  const { page, players, act } = await tableOf(browser, deal)
  const score = page.locator('.trail [data-score]')

  await chooseClaim(page, 2, '7S', '7')
  await press(page.locator('[data-confirm]'))
  await act(2, AGREE)
  await expect(page.locator('[data-slot="7"]')).toContainText('7: given by Host, accepted by Player 2')
  await expect(score).toContainText('4 passes left')

  await act(2, claim(3, 'JH', 'J'))
  await act(3, { type: 'stance', stance: 'disagree' })
  await expect(page.locator('[data-slot=J]').getByRole('img', { name: 'jack of hearts' })).toBeVisible()
  await expect(page.locator('[data-slot=J]')).toContainText('Burnt')

  await act(3, claim(1, '7D', 'J'))
  await act(1, AGREE)
  await act(1, claim(4, '4S', '4'))
  await act(4, AGREE)
  await act(4, claim(2, 'JD', 'J'))
  await act(2, AGREE)
  await act(2, claim(0, '7D', '7'))

  // The second dispatch is two passes old, and the first is still there to be read.
  await expect(page.locator('[data-go-on]')).toBeVisible()
  await expect(page.locator('[data-ending]')).toContainText('HQ counts 2 of 3 trueThe chameleons take it')
  await expect(page.locator('[data-slot=J]')).toContainText('given by Player 3, accepted by Player 1')
  await expect(page.locator('[data-announcements]')).toContainText('Dispatch 1: HQ counts 2 of 3 true.')
  await expect(page.locator('.hand')).toBeHidden()
  await page.locator('[data-go-on]').press('Enter')
  await expect(page.locator('[data-prompt]')).toContainText('Player 2 says this is the 7')
  await press(page.locator('[data-stance=agree]'))
  await chooseClaim(page, 1, '4S', '4')
  await press(page.locator('[data-confirm]'))
  await act(1, AGREE)

  await expect(page.locator('.trail')).toContainText('Sent. HQ reports after the vote')
  await makeMove(page)
  for (const player of players.slice(1)) await player.does(await player.until(() => player.onward))
  await press(page.locator('[data-target="3"]'))
  await press(page.locator('[data-confirm]'))
  for (const seat of [1, 2, 3, 4]) await act(seat, { type: 'vote', target: seat < 3 ? 3 : 1 })
  await skipReveal(page)
  await expect(page.locator('[data-reveal]')).toContainText('The agents win 2–1')
  expect(await pointsOn(page)).toEqual([3, 3, 3, 0, 2])
  const { record } = await players[1].until(({ match }) => match.game.result)
  expect(referee(record)).toEqual([3, 3, 3, 0, 2])

  await press(button(page, 'Debrief'))
  const debrief = page.getByRole('dialog')
  await expect(debrief).toContainText('it came down to the vote, and the table unmasked Player 3')
  await expect(debrief.getByRole('img', { name: 'a face-down card' })).toHaveCount(0)
  for (let step = 0; step < 3; step++) await button(page, 'Next step').press('Enter')
  await expect(debrief).toContainText('the 7 of diamonds, claiming the J. A lie, and Player 1 swallowed it.')
  for (let step = 0; step < 2; step++) await button(page, 'Next step').press('Enter')
  await expect(debrief).toContainText('a chameleon among those who gave a card: Host, Player 3 and Player 1.')
  await expect(debrief.locator('[data-status=cleared]').getByRole('img')).toHaveCount(2)
})

test('a claim is made by keyboard alone, and the moves of a stand-in are marked', async ({ browser }) => {
  const { page, players } = await tableOf(browser, knownDeal(3, [2], 0), { pace: 0.05 })
  async function tabTo(selector) {
    for (let tabs = 0; !(await page.locator(`${selector}:focus`).count()); tabs++) {
      expect(tabs, selector).toBeLessThan(30)
      await page.keyboard.press('Tab')
    }
    await page.keyboard.press('Enter')
  }
  for (const control of ['[data-receiver="2"]', '[data-change-receiver]', '[data-receiver="1"]', '.hand .covered']) {
    await tabTo(control)
    await expect(page.locator('main :focus')).toHaveCount(1)
  }
  for (const control of ['[data-card="7D"]', '[data-claim="7"]', '[data-confirm]']) await tabTo(control)
  await expect(page.locator('[data-announcements]')).toContainText('Host passed Player 1 a card, claiming the 7.')

  players[1].drop()
  await press(button(page, /Let a bot play/))
  await press(button(page, 'Open the public area'))
  await expect(page.locator('[data-pass]').first().locator('[data-made-for=bot]')).toBeVisible()
})

test('a newcomer who is handed a seat makes its pass', async ({ browser }) => {
  const host = await hostHere()
  const players = await host.deal('party', { seats: 5 })
  const absent = await mover(players)
  const witness = players.find((player) => player !== absent)
  const newcomer = await host.openWindow(witness.view.id, 'Wu')
  const page = await openPage(browser, linkTo(host, newcomer), { ...PHONE, reducedMotion: 'reduce' })
  absent.drop()
  await witness.until(({ seats, onlookers }) => seats[absent.view.you.seat].away && !onlookers[0]?.away)
  await witness.does({ type: 'hand-over', seat: absent.view.you.seat, person: newcomer.person })
  await page.locator('[data-move=pass]').waitFor()
  await makeMove(page)
  const { passes } = (await witness.until(({ match }) => match.game.passes.length > 0 && match)).game
  expect(passes).toMatchObject([{ from: absent.view.you.seat }])
})

test('the timer makes a pass, and it is marked', async ({ browser }) => {
  const { page } = await tableOf(browser, knownDeal(3, [2], 0), { timer: 15, pace: 0.15 })
  await page.setViewportSize(LAPTOP.viewport)
  await expect(page.locator('[data-pass]').first().locator('[data-made-for=timer]').first()).toBeVisible()
})

/** Without the marks of what has only just appeared. */
const lookOf = async (page) =>
  (await page.locator('main').innerHTML()).replace(/ data-(settling|entrance)="[^"]*"/g, '')

test('a neighbour sees the same claim being made by an agent and by a chameleon', async ({ browser }) => {
  const agent = await tableOf(browser, knownDeal(6, [3, 4], 0))
  const chameleon = await tableOf(browser, knownDeal(6, [0, 4], 0))
  const pages = [agent.page, chameleon.page]
  async function both(step) {
    await Promise.all(pages.map(step))
    await expect(async () => expect(await lookOf(chameleon.page)).toBe(await lookOf(agent.page))).toPass({
      timeout: 10_000,
    })
  }

  await both((page) => press(page.locator('[data-offer="1"]')))
  await both(lookAtHand)
  await both((page) => press(page.locator('[data-card="7S"]')))
  await both((page) => press(page.locator('[data-claim=J]')))
  await expect(agent.page.locator('[data-claim]:enabled, [data-confirm]:enabled')).toHaveCount(5)

  // The agent's lie is refused, and neither the card nor the claim is left on show.
  await press(agent.page.locator('[data-confirm]'))
  await expect(agent.page.locator('.hand .covered')).toBeVisible()
  await expect(agent.page.locator('main')).not.toContainText(/role can|agent|truth/i)
  await lookAtHand(agent.page)
  await expect(agent.page.locator('main [aria-pressed=true], [data-slot].chosen')).toHaveCount(0)

  // One "7" is true and the other a lie, and nothing tells them apart.
  await chooseClaim(agent.page, 1, '7S', '7')
  await press(chameleon.page.locator('[data-card]:not([data-card^="7"])').first())
  await press(chameleon.page.locator('[data-claim="7"]'))
  await both((page) => press(page.locator('[data-confirm]')))
  for (const { act } of [agent, chameleon]) await act(1, AGREE)
  await both((page) => page.locator('[data-slot="7"].filled').waitFor())

  await Promise.all(pages.map((page) => press(page.locator('.role-card > button'))))
  await expect(chameleon.page.locator('[data-partner]')).toContainText('Player 4')
  await expect(agent.page.locator('[data-partner]')).toHaveCount(0)
  await expect(agent.page.locator('[data-slot="7"]').getByRole('img', { name: '7 of spades' })).toBeVisible()
  await both((page) => page.keyboard.press('Escape'))
})
