// Playwright tells every page that it has the focus, so covering is tried here in real windows under a window manager.
import { execFileSync } from 'node:child_process'
import puppeteer from 'puppeteer-core'
import { findWindowedChromium } from '../../scripts/system-packages.mjs'
import { makeLink } from '../../src/protocol'
import { afterwards, hostHere, launch, tempFolder } from '../support/host'
import { expect, test } from '../support/screens'
import { startDisplay } from './display'
import { driverOf, needs } from './drivers'
import { Guest } from './guest'

const SECRETS = '.hand [data-card], .peek'

test('on a shared computer, a window that loses the focus is covered, and coming back to it shows nothing', async () => {
  needs('Xvfb', 'openbox', 'xdotool')
  test.skip(!findWindowedChromium(), 'needs a Chromium that can open windows')
  const env = { ...(await startDisplay()), HOME: tempFolder(), LANGUAGE: 'en_GB' }
  const xdotool = (...args: string[]) =>
    execFileSync('xdotool', args, { env, encoding: 'utf8', stdio: 'pipe', timeout: 30_000 }).trim()
  launch(['openbox'], env)
  await expect(() => xdotool('get_desktop')).toPass()
  const args = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const browser = await puppeteer.launch({
    executablePath: findWindowedChromium(),
    headless: false,
    defaultViewport: null,
    args,
    env,
  })
  afterwards(() => browser.close())

  const host = await hostHere()
  const windows = []
  for (const [seat, { view, token }] of (await host.deal('duel')).entries()) {
    const page = await browser.newPage({
      type: 'window',
      windowBounds: { left: 900 * seat, top: 0, width: 880, height: 760 },
    })
    await page.goto(makeLink(host.origin, { table: view.id, token }))
    const player = new Guest(driverOf(page))
    await player.waitFor('.hand .covered')
    const id = xdotool('search', '--sync', '--name', view.seats[seat].name)
    const hasFocus = () => page.evaluate(() => document.hasFocus())
    windows.push({ player, id, hasFocus })
  }
  const [mine, neighbours] = windows

  async function clickOn({ id, hasFocus }) {
    xdotool('windowactivate', '--sync', id, 'mousemove', '--window', id, '12', '400', 'click', '1')
    await expect.poll(hasFocus).toBe(true)
  }

  const waysToLeave = [
    () => xdotool('mousemove', '--window', neighbours.id, '12', '400', 'click', '1'),
    () => xdotool('key', 'alt+Tab'),
    () => xdotool('windowminimize', mine.id),
  ]
  for (const leave of waysToLeave) {
    await clickOn(mine)
    expect(await mine.player.has(SECRETS)).toBe(false)
    await mine.player.press('.hand .covered')
    await mine.player.waitFor('.hand [data-card]')
    await mine.player.press('.role-card > button')
    await mine.player.waitFor('.peek')
    leave()
    await mine.player.waitFor(SECRETS, false)
    expect(await mine.hasFocus()).toBe(false)
    expect(await neighbours.player.has(SECRETS)).toBe(false)
  }
})
