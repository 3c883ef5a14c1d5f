// The figures that need a browser: painting, what a phone downloads, launch and idling.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { findChromium } from '../system-packages.mjs'
import { median, percentile } from './numbers.mjs'
import { several } from './players.mjs'
import { CLI, newFolder, startHost } from './servers.mjs'
import { fromSource } from './source.mjs'

const screens = await fromSource('test/support/screens.ts')
const { homeIn } = await fromSource('test/app/home.ts')

const QUARTER = { viewport: { width: 683, height: 384 } }
const CLICKS = 40
/** Nobody answers a move faster than this. */
const THINK_MS = 700
/** Long enough that one burst of tidying up after play does not decide the figure. */
const IDLE_MS = 30_000
/** Longer than any animation that follows a move. */
const SETTLE_MS = 3000

async function openIn(browser, url, options) {
  const page = await (await browser.newContext({ locale: 'en-GB', ...options })).newPage()
  await page.goto(url)
  return page
}

/** Runs in each window. A message posted from an animation frame arrives once that frame has been painted. */
function timeNextStep() {
  const room = document.querySelector('.room')
  window.painted = new Promise((resolve) => {
    const changes = new MutationObserver(() => {
      changes.disconnect()
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => resolve(performance.timeOrigin + performance.now())
      requestAnimationFrame(() => port2.postMessage(null))
    })
    changes.observe(room, { attributeFilter: ['data-step'] })
  })
  addEventListener('click', ({ timeStamp }) => (window.clicked = performance.timeOrigin + timeStamp), {
    once: true,
    capture: true,
  })
}

/** A pass or a stance, which everyone sees. */
async function timeMove(pages, mover, move) {
  if (move === 'pass') await screens.preparePass(mover)
  await mover
    .locator(move === 'pass' ? '[data-confirm]' : '[data-stance]:enabled')
    .first()
    .hover()
  for (const page of pages) await page.evaluate(timeNextStep)
  await sleep(THINK_MS)
  await mover.mouse.down()
  await mover.mouse.up()
  const painted = await Promise.all(pages.map((page) => page.evaluate(() => window.painted)))
  return Math.max(...painted) - (await mover.evaluate(() => window.clicked))
}

async function timeMoves(pages) {
  const times = []
  while (times.length < CLICKS) {
    const moves = await Promise.all(pages.map(screens.moveOf))
    const seat = moves.findIndex(Boolean)
    if (seat < 0) await sleep(25)
    else if (['pass', 'stance'].includes(moves[seat])) times.push(await timeMove(pages, pages[seat], moves[seat]))
    else {
      await screens.playGame(pages)
      for (const page of pages) await screens.skipReveal(page)
      for (const page of pages) await page.locator('[data-onward]').click()
    }
  }
  return times
}

/** The share of a core that the host uses, and that the whole browser uses for each window. */
async function idleShares(browser, host, windows) {
  const session = await browser.newBrowserCDPSession()
  const used = async () => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo')
    return [(await host.usage()).cpuMs, processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0)]
  }
  await sleep(SETTLE_MS)
  const before = await used()
  await sleep(IDLE_MS)
  const [hostPercent, browserPercent] = (await used()).map((ms, index) => (100 * (ms - before[index])) / IDLE_MS)
  return { idleHostPercent: hostPercent, idleWindowPercent: browserPercent / windows }
}

/** Links for every seat of a new table. */
async function linksTo(host, mode, seats) {
  const { table } = await host.control('host', { reach: 'local', mode })
  const link = async () => (await host.control('windows', { table, count: 1, watch: false })).links[0]
  return several(seats, link)
}

/** Each window has a process of its own, as in the desktop app. */
async function measureTable(browser, host) {
  const links = await linksTo(host, 'four', 4)
  const pages = await several(4, (seat) => openIn(browser, links[seat], QUARTER))
  await screens.button(pages[0], 'Start the match').click()
  const times = await timeMoves(pages)
  const idle = await idleShares(browser, host, pages.length)
  await Promise.all(pages.map((page) => page.context().close()))
  return { clickToPaintMedianMs: median(times), clickToPaintP95Ms: percentile(times, 0.95), ...idle }
}

/** A phone-sized window with an empty cache takes a seat, and plays a Duel as far as its debrief. */
async function measurePhone(browser, host) {
  const links = await linksTo(host, 'duel', 2)
  const other = await openIn(browser, links[0], QUARTER)
  const context = await browser.newContext({ locale: 'en-GB', ...screens.PHONE })
  const sizes = []
  context.on('requestfinished', (request) => sizes.push(request.sizes()))
  const phone = await context.newPage()
  let socketBytes = 0
  phone.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => (socketBytes += Buffer.byteLength(payload))),
  )
  await phone.goto(links[1])
  await screens.button(other, 'Start the match').click()
  await screens.playGame([phone, other])
  await screens.skipReveal(phone)
  await screens.button(phone, 'Debrief').click()
  await phone.getByRole('dialog').waitFor()
  // A headless browser asks for no icon, and a phone does.
  await phone.evaluate(() => fetch(document.querySelector('link[rel=icon]').href).then((icon) => icon.text()))
  const bytes = (await Promise.all(sizes)).reduce(
    (sum, size) => sum + size.responseBodySize + size.responseHeadersSize,
    0,
  )
  await Promise.all([context.close(), other.context().close()])
  return { phoneLoadKb: bytes / 1000, phoneGameSocketKb: socketBytes / 1000 }
}

/** From starting the command until the home screen's first button has been drawn, in a window with an empty cache. */
async function timeLaunch(browser) {
  const page = await openIn(browser, 'about:blank', screens.LAPTOP)
  // With no PATH the command finds no browser of the user's to open, and only prints its link.
  const env = { ...homeIn(newFolder()), PATH: '' }
  const began = performance.now()
  const command = spawn(process.execPath, [CLI, '--browser'], { env, stdio: ['ignore', 'pipe', 'ignore'] })
  const [line] = await once(createInterface(command.stdout), 'line')
  await page.goto(/http:\S+/.exec(line)[0], { waitUntil: 'commit' })
  await page.waitForFunction(() => document.querySelector('main button')?.checkVisibility())
  const ms = performance.now() - began
  await page.context().close()
  command.kill()
  await once(command, 'exit')
  return ms
}

export async function measurePages() {
  const browser = await chromium.launch({ executablePath: findChromium() })
  const host = await startHost()
  const figures = {
    ...(await measureTable(browser, host)),
    ...(await measurePhone(browser, host)),
    launchMs: median(await several(5, () => timeLaunch(browser))),
  }
  await Promise.all([host.stop(), browser.close()])
  return figures
}
