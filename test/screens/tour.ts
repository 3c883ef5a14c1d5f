// Plays real games through every screen and state, stopping at each for whoever is looking.
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, type Browser, type Page } from '@playwright/test'
import { findChromium } from '../../scripts/system-packages.mjs'
import { LIMITS } from '../../src/protocol'
import { afterwards, hostHere } from '../support/host'
import { Lan, NO_LAN } from '../support/network'
import { legalAction, Player } from '../support/player'
import { button, expect, invitationOn, LAPTOP, lookAtHand, makeMove, moveOf, openPage } from '../support/screens'
import { playAgainstBots, playGame, playMatch, playOnThisComputer, preparePass, shortenMatch } from '../support/screens'
import { skipReveal, test } from '../support/screens'

export const SIZES = {
  phone: { width: 360, height: 640 },
  quarter: { width: 683, height: 384 },
  laptop: { width: 1280, height: 800 },
  tv: { width: 1920, height: 1080 },
}

type Size = keyof typeof SIZES
type See = (state: string, page: Page) => Promise<void>

const NAMES = [
  '欧阳锋和他的十二个好朋友',
  '司马相如与卓文君的大粉丝',
  '诸葛孔明借东风烧赤壁之战',
  '上官婉儿在长安城里写诗篇',
]
const SIGNAL = '今晚月黑风高请务必把这张牌亲手交给总部不要让任何人看见'.repeat(3).slice(0, LIMITS.signalLength)
const CALM = { ...LAPTOP, reducedMotion: 'reduce' } as const

const setLanguage = (page: Page, language: string) =>
  page.evaluate((newValue) => {
    localStorage.setItem('language', newValue)
    dispatchEvent(new StorageEvent('storage', { key: 'language', newValue, storageArea: localStorage }))
  }, language)

/** Shows a state in both languages at every size, and leaves the page as it was. */
export async function inEveryGuise(page: Page, look: (language: string, size: Size) => Promise<void>) {
  for (const size of Object.keys(SIZES) as Size[]) {
    await page.setViewportSize(SIZES[size])
    for (const language of ['zh', 'en']) {
      await setLanguage(page, language)
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
      await look(language, size)
    }
  }
  await page.setViewportSize(SIZES.laptop)
}

async function seeSheet(see: See, state: string, page: Page, opener: string | RegExp) {
  await button(page, opener).first().click()
  await see(state, page)
  await page.keyboard.press('Escape')
}

/** A laptop on a switch, running the app and a browser, with a second device beside it. */
async function partyRoom() {
  test.skip(Boolean(NO_LAN), `${NO_LAN}`)
  const lan = await Lan.start()
  const [laptop, other] = [await lan.device(), await lan.device()]
  const browser = await chromium.launch({ executablePath: laptop.wrap(findChromium() ?? chromium.executablePath()) })
  afterwards(() => browser.close())
  return { laptop, other, browser, host: await laptop.serve() }
}

async function front(_: Browser, see: See) {
  const { browser, host, other } = await partyRoom()
  const home = await openPage(browser, host.url, CALM)
  await expect(home.getByText('Nothing yet')).toBeVisible()
  await see('home', home)
  await seeSheet(see, 'choose-mode', home, /Play against bots/)
  await seeSheet(see, 'rules', home, 'Rules')
  await button(home, 'History').click()
  await see('history-empty', home)
  await button(home, 'Home').click()

  await button(home, 'Join by address').click()
  await home.getByLabel('Address or invitation link').fill('192.168')
  await home.keyboard.press('Enter')
  await see('address-wrong', home)
  await home.getByLabel('Address or invitation link').fill(other.address)
  await home.keyboard.press('Enter')
  await expect(home.getByText('The table isn’t answering')).toBeVisible()
  await see('unreachable', home)
  await button(home, 'Cancel').click()

  const elsewhere = await other.serve()
  const theirHost = await elsewhere.open('four', 'lan', NAMES[1])
  for (const player of await host.deal('duel')) player.drop()
  appendFileSync(join(host.dataDir, 'matches', '0123456789-1.jsonl'), 'not a journal\n')
  await home.reload()
  await home.getByLabel('Your name').fill(NAMES[0])
  await expect(button(home, /^Join$/)).toBeVisible()
  await see('home-busy', home)
  await button(home, /^Join$/).click()
  await theirHost.until((view) => view.knocking.length)
  await see('knocking', home)
  await theirHost.does({ type: 'admit', person: theirHost.view.knocking[0].person })
  await home.getByText('Waiting for 2 more players').waitFor()
  await see('lobby-guest', home)
  await theirHost.does({ type: 'remove', person: theirHost.view.seats[1].person })
  await home.getByText('The host removed you').waitFor()
  await see('removed', home)
}

/** Four on a LAN, with the longest names and signals. */
async function four(_: Browser, see: See) {
  const { browser, host, other } = await partyRoom()
  const page = await openPage(browser, host.url, CALM)
  await page.getByLabel('Your name').fill(NAMES[0])
  await button(page, /Host on the network/).click()
  await shortenMatch(page)
  await see('lobby-empty', page)

  const invitation = new URL(await invitationOn(page))
  const tv = await openPage(browser, invitation.href, CALM)
  await see('invited', tv)
  await button(tv, 'Just watch').click()
  const socket = `ws://${invitation.host}/table`
  const invite = new URLSearchParams(invitation.hash.slice(1)).get('invite')
  const guests: Player[] = []
  for (const avatar of ['panda', 'crane'] as const)
    guests.push(await other.join(socket, { invite, avatar, name: NAMES[guests.length + 1] }))
  guests.push(await other.greet(socket, { name: NAMES[3], avatar: 'otter' }))
  await button(page, 'Let in').waitFor()
  await see('lobby-knock', page)
  await button(page, 'Let in').click()
  await guests[2].heard('welcome')
  await page.getByRole('radio', { name: '120 s' }).click()
  await see('lobby-full', page)
  await see('big-screen-lobby', tv)
  await page.getByRole('radio', { name: 'Off' }).click()
  await button(page, 'Start the match').click()
  await guests[0].until((view) => view.match)

  await page.locator('.role-card > button').click()
  await see('role-peek', page)
  await page.keyboard.press('Escape')
  await guests[0].does({ type: 'say', speech: SIGNAL.repeat(3) })
  await guests[1].does({ type: 'say', speech: { key: 'suspect', seat: 3 } })
  for (let step = 0; step < 16; step++) {
    await Promise.all(guests.map((guest) => guest.until(({ match }) => match?.game.step === step)))
    await page.locator(`[data-step$="_${step}"]`).waitFor()
    const mover = guests.find((guest) => guest.legal)
    if (step === 13) await see('big-screen', tv)
    if (step === 8) await see('report', page)
    if (mover) {
      const action = legalAction(mover.legal)
      await mover.does({
        type: 'act',
        step: mover.match.step,
        action: action.type === 'pass' ? { ...action, signal: SIGNAL } : action,
      })
      continue
    }
    if (step >= 8 && step % 2 === 0) await preparePass(page, SIGNAL)
    if (step >= 8) await see(step % 2 ? 'stance' : 'pass', page)
    await makeMove(page, SIGNAL)
  }
  await guests[0].until(({ match }) => match.game.phase === 'decide')
  await guests[0].move()
  await button(page, /Private mark/)
    .first()
    .click()
  await page.locator('[data-target]').first().click()
  await see('vote', page)
  await makeMove(page)
  guests[1].drop()
  await page.getByText('who is away').waitFor()
  await see('away', page)
  await seeSheet(see, 'menu', page, 'Menu')
  for (const [state, opener] of [
    ['public-area', 'Open the public area'],
    ['talk', /^Table talk/],
  ] as const) {
    await page.setViewportSize(SIZES.phone)
    await seeSheet(see, state, page, opener)
  }
  await button(page, /Let a bot play/).click()
  await guests[2].move()
  await skipReveal(page)
  await see('reveal', page)
  await see('big-screen-reveal', tv)
  await button(page, 'Debrief').click()
  for (let step = 0; step < 6; step++) await button(page, 'Next step').click()
  await see('debrief', page)
  await page.keyboard.press('Escape')
  await page.locator('[data-onward]').click()
  await see('match-end', page)
  await host.kill()
  await tv.getByText('The host is out of reach').waitFor()
  await see('host-away', tv)
}

/** A Duel with both windows on one computer. */
async function duel(browser: Browser, see: See) {
  const host = await hostHere()
  const home = await openPage(browser, host.url, CALM)
  await home.getByLabel('Your name').fill(NAMES[0])
  const pages = await playOnThisComputer(home, 'duel')
  await button(pages[1], 'Name and avatar').click()
  await pages[1].getByLabel('Your name').fill(NAMES[1])
  await see('name-and-avatar', pages[1])
  await button(pages[1], 'Save').click()
  await shortenMatch(home)
  await home.getByRole('radio', { name: '120 s' }).click()
  await see('lobby-duel', home)
  await button(home, 'Start the match').click()
  for (const page of pages) await page.locator('[data-prompt]').waitFor()

  for (let step = 0; step < 8; step++) {
    for (const page of pages) await page.locator(`[data-step$="_${step}"]`).waitFor()
    const page = pages[(await moveOf(home)) ? 0 : 1]
    if (step === 0) await see('covered', page)
    if (step === 4) await preparePass(page, SIGNAL)
    if (step === 5) await lookAtHand(page)
    if (step === 4 || step === 5) await see(step === 4 ? 'duel-claim' : 'duel-stance', page)
    await makeMove(page, SIGNAL)
  }
  await button(home, 'Accuse').click()
  await see('duel-call', home)
  await playGame(pages)
  await see('duel-reveal', home)
  await seeSheet(see, 'duel-scores', home, 'Scores')
  await playMatch(pages)
  await button(home, 'Menu').click()
  await button(home, 'Close the table').click()
  await see('confirm', home)
  await button(home, 'Close the table').last().click()
  await button(home, 'History').click()
  await home.locator('[data-match]').waitFor()
  await see('history', home)
  await seeSheet(see, 'duel-debrief', home, 'Game 1')
  await home.getByRole('radio', { name: 'Players' }).click()
  await see('history-players', home)
}

/** An ordinary evening: one person and three bots. */
async function bots(browser: Browser, see: See) {
  const host = await hostHere({ pace: 0.02 })
  const page = await openPage(browser, host.url, CALM)
  await see('home-offline', page)
  await page.getByLabel('Your name').fill('Lin')
  await playAgainstBots(page, 'four')
  for (const state of ['bots-first-move', '', 'bots-third-move', 'bots-fourth-move', 'bots-vote']) {
    await page.locator('[data-move]').waitFor()
    if (state) await see(state, page)
    await makeMove(page)
  }
  await skipReveal(page)
  await see('bots-reveal', page)
  await button(page, 'Debrief').click()
  await button(page, 'Show me').click()
  await see('bots-debrief', page)
  await page.keyboard.press('Escape')

  await button(page, 'Menu').click()
  await button(page, 'Save and go home').click()
  await button(page, /Learn to play/).click()
  await page.locator('[data-mode=four]').click()
  await see('lesson-start', page)
  await button(page, 'Next').click()
  await page.locator('.role-card > button').click()
  await see('lesson-role', page)
  await button(page, 'Next').click()
  await see('lesson-pass', page)
  await makeMove(page)
  await page.locator('[data-move=stance]').waitFor()
  await makeMove(page)
  await button(page, 'Next').click()
  await see('lesson-report', page)
  await button(page, 'Next').click()
  for (const move of ['pass', 'stance']) {
    await page.locator(`[data-move=${move}]`).waitFor()
    await makeMove(page)
  }
  await see('lesson-vote', page)
  await page.locator('[data-target="2"]').click()
  await page.locator('[data-confirm]').click()
  await skipReveal(page)
  await see('lesson-end', page)
}

export const TOURS = { front, four, duel, bots }
