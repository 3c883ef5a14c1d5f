import { hostOnSmallDisk, NO_SMALL_DISK } from '../support/host-disk'
import { button, expect, openPage, test } from '../support/screens'

test('a full disk is explained on the screen until there is room', async ({ browser }) => {
  test.skip(Boolean(NO_SMALL_DISK), `${NO_SMALL_DISK}`)
  const { host, fill, free } = await hostOnSmallDisk()
  const page = await openPage(browser, host.url)
  fill()
  await button(page, /Play against bots/).click()
  await page.locator('[data-mode=duel]').click()
  const paused = page.getByText(/^Paused: the host’s disk is full/)
  await expect(paused).toBeVisible()

  free()
  await expect(paused).toBeHidden()
  await button(page, 'Start the match').click()
  await expect(page.locator('[data-prompt]')).toBeVisible()
})
