import { comeIn, lanTable } from '../support/guests'
import { button, expect, press, test } from '../support/screens'

test('the talk sheet keeps the turn and its clock in sight, and leaves a reader where they are', async ({
  browser,
}) => {
  const { host, owner, link } = await lanTable('four')
  await owner.does({ type: 'settings', settings: { ...owner.view.settings, timer: 120 } })
  const phone = await comeIn(browser, link, 'Lin')
  const talkers = [owner, await host.invite(owner, 'Bo'), await host.invite(owner, 'Ada')]
  await owner.does({ type: 'start' })
  for (const talker of talkers) {
    for (let line = 0; line < 6; line++) await talker.does({ type: 'say', speech: 'On and on. '.repeat(8) })
  }
  await press(button(phone, 'Table talk, 18 unread'))
  const sheet = phone.getByRole('dialog')
  await expect(sheet.locator('[data-turn]')).toBeInViewport()
  await expect(sheet.getByRole('timer')).toBeInViewport()
  await expect(sheet.locator('.line').last()).toBeInViewport()

  await sheet
    .locator('.log')
    .evaluate((log) => new Promise((done) => (log.addEventListener('scroll', done), log.scrollTo({ top: 0 }))))
  await owner.does({ type: 'say', speech: 'One more thing' })
  await expect(sheet.locator('.line')).toHaveCount(19)
  await expect(sheet.locator('.line').first()).toBeInViewport()
  await press(button(sheet, 'New messages'))
  await expect(sheet.getByText('One more thing')).toBeInViewport()
})

test('a player’s own phrase is not unread', async ({ browser }) => {
  const { owner, link } = await lanTable('duel')
  const phone = await comeIn(browser, link, 'Lin')
  await owner.does({ type: 'start' })
  // Only a player who waits has the quick phrases at hand.
  while (!owner.legal) await owner.does({ type: 'lobby' }).then(() => owner.does({ type: 'start' }))
  await expect(phone.locator('.room')).toHaveAttribute('data-step', owner.match.step)
  await press(button(phone, 'I trust…'))
  await press(button(phone.locator('.phrases'), 'Mei'))
  await owner.until(() => owner.talk.length)
  await owner.does({ type: 'say', speech: 'Thank you' })
  await expect(phone.locator('.latest-talk')).toContainText('Thank you')
  await expect(button(phone, 'Table talk, 1 unread')).toBeVisible()
})

test('talk of an earlier match is told as that, and names who sat there then', async ({ browser }) => {
  const { host, owner, link } = await lanTable('duel')
  const bo = await host.invite(owner, 'Bo')
  const phone = await comeIn(browser, link, 'Lin')
  await owner.does({ type: 'start' })
  await owner.does({ type: 'say', speech: { key: 'suspect', seat: 1 } })
  await owner.does({ type: 'lobby' })
  await bo.does({ type: 'leave' })
  await owner.until(({ seats }) => seats[1]?.name === 'Lin')
  await owner.does({ type: 'start' })

  await phone.locator('.hand').waitFor()
  await expect(phone.locator('.latest-talk')).not.toContainText('suspect')
  await press(button(phone, /^Table talk$/))
  await expect(phone.locator('.talk-panel .log > p')).toHaveText(['An earlier match, game 1', 'Mei I suspect Bo'])
})
