import { hostOnSmallDisk, NO_SMALL_DISK } from '../support/host-disk'
import { button, expect, openPage, press, test } from '../support/screens'

test('a full disk is explained on the screen until there is room', async ({ browser }) => {
  test.skip(Boolean(NO_SMALL_DISK), `${NO_SMALL_DISK}`)
  const { host, fill, free } = await hostOnSmallDisk()
  const page = await openPage(browser, host.url)
  await expect(page.getByText(/isn’t on a network/)).toBeVisible()
  await press(button(page, /Host on the network/))
  const addBot = button(page, /Add a bot/).first()
  await addBot.waitFor()
  fill()
  const paused = page.getByText(/^Paused: the host’s disk is full/)
  // The journal's last block has room for a few more lines.
  for (let change = 0; !(await paused.isVisible()); change++) {
    await page.getByRole('radio', { name: change % 2 ? 'Off' : '120 s' }).press('Space')
  }

  free()
  await expect(paused).toBeHidden()
  await press(page.getByRole('radio', { name: 'Duel' }))
  await press(addBot)
  await press(button(page, 'Start the match'))
  await expect(page.locator('[data-prompt]')).toBeVisible()
})

test('a table that cannot be saved is not opened, and the player is told', async ({ browser }) => {
  test.skip(Boolean(NO_SMALL_DISK), `${NO_SMALL_DISK}`)
  const { host, fill } = await hostOnSmallDisk()
  const page = await openPage(browser, host.url)
  fill()
  await press(button(page, /Play against bots/))
  await press(page.locator('[data-mode=duel]'))
  await expect(page.getByText(/couldn’t be saved/)).toBeVisible()
})
