// Playwright tells every page that it has the focus, so this drives real windows under a window manager instead.
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import puppeteer from 'puppeteer-core'
import { findWindowedChromium, onPath } from '../../scripts/system-packages.mjs'
import { afterwards, hostHere, launch } from '../support/host'
import { expect, test } from '../support/screens'

test.skip(!findWindowedChromium() || !['Xvfb', 'openbox', 'xdotool'].every(onPath), 'needs Xvfb, openbox and xdotool')

async function desktop() {
  const server = launch(['Xvfb', '-displayfd', '1', '-nolisten', 'unix', '-screen', '0', '1400x900x24'])
  const env = { ...process.env, DISPLAY: `:${await server.firstLine()}` }
  const xdotool = (...args) => promisify(execFile)('xdotool', args, { env })
  launch(['openbox'], env)
  await expect(() => xdotool('get_desktop')).toPass()
  const browser = await puppeteer.launch({
    executablePath: findWindowedChromium(),
    headless: false,
    defaultViewport: null,
    args: ['--no-sandbox', '--lang=en-GB'],
    env,
  })
  afterwards(() => browser.close())
  const windowOf = async (title) => (await xdotool('search', '--sync', '--onlyvisible', '--name', title)).stdout.trim()
  return { browser, xdotool, windowOf }
}

test('a window covers its secrets when another takes the focus or it is minimised, and stays covered', async () => {
  const { browser, xdotool, windowOf } = await desktop()
  const host = await hostHere()
  const pages = []
  for (const { view, token } of await host.deal('duel')) {
    const page = await browser.newPage({ type: 'window' })
    await page.goto(`${host.origin}/#table=${view.id}&token=${token}`)
    await page.waitForSelector('.hand .covered')
    // A new window starts with the focus in its address bar.
    await page.bringToFront()
    pages.push(page)
  }
  const [page] = pages
  const own = await windowOf('Host')
  const neighbour = await windowOf('Player 1')
  const secrets = () => page.$$eval('.hand [data-card], .peek', (found) => found.length)
  const hasFocus = () => page.evaluate(() => document.hasFocus())

  for (const leave of [
    ['windowactivate', neighbour],
    ['windowminimize', own],
  ]) {
    await xdotool('windowactivate', own)
    await expect.poll(hasFocus).toBe(true)
    for (const secret of ['.hand .covered', '.role-card > button']) {
      await page.focus(secret)
      await page.keyboard.press('Enter')
    }
    await expect.poll(secrets).toBe(5)

    await xdotool(...leave)
    await expect.poll(hasFocus).toBe(false)
    await expect.poll(secrets).toBe(0)
    await xdotool('windowactivate', own)
    await expect.poll(hasFocus).toBe(true)
    expect(await secrets()).toBe(0)
  }
})
