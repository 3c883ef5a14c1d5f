import { writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { DECK, isKeyCard, range, type Card, type PartyDeal } from '../../src/game'
import { entriesOf, journalOf, type HostHandle } from './host'
import type { Player } from './player'
import { lookAtHand, press, untilAsked } from './screens'

const KEYWORDS: Card[] = ['7H', 'JS', '4D']
const KEY_CARDS: Card[] = ['7S', 'JH', '4S', '7D', 'JD', '4H', '7C', 'JC', '4C']
const SAFE_CARDS = DECK.filter((card) => !isKeyCard(card, KEYWORDS))

/** The keywords are 7, J and 4 in both dispatches, and seats 0, 1, 2, 3… hold a 7, a J, a 4, a 7… */
export function knownDeal(seats: number, chameleons: number[], first: number): PartyDeal {
  const dealtTo = (seat: number, cards: Card[]) => cards.filter((_, order) => order % seats === seat)
  const hands = range(seats).map((seat) => [...dealtTo(seat, KEY_CARDS), ...dealtTo(seat, SAFE_CARDS)].slice(0, 4))
  const roles = range(seats).map((seat) => (chameleons.includes(seat) ? 'chameleon' : 'agent'))
  return {
    mode: 'party',
    rules: 'standard',
    roles,
    first,
    dispatches: range(2).map(() => ({ keywords: KEYWORDS, hands })),
  }
}

/** Puts `deal` in the journal of a table that has just dealt and stopped, and seats its players again at `restart`. */
export async function redeal<Host extends HostHandle>(
  stopped: { dataDir: string },
  players: Player[],
  deal: PartyDeal,
  restart: () => Promise<Host>,
) {
  const { view, match } = players[0]!
  const entries = entriesOf(stopped, match.id).map((entry) => (entry.deal ? { ...entry, deal } : entry))
  writeFileSync(journalOf(stopped, match.id), entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''))
  const host = await restart()
  await host.control('resume', { table: view.id })
  return { host, players: await Promise.all(players.map(({ token }) => host.enter(view.id, token))) }
}

/** The link that opens this player's seat in a browser, in place of their socket. */
export const linkTo = (host: HostHandle, { view, token }: Player) => `${host.origin}/#table=${view.id}&token=${token}`

/** Chooses a receiver, a card and a keyword (or 'smoke'), without sending. */
export async function chooseClaim(page: Page, to: number, card: string, claim: string) {
  await untilAsked(page, 'pass')
  if (await page.locator('[data-receiver]').count()) await press(page.locator(`[data-receiver="${to}"]`))
  await lookAtHand(page)
  await press(page.locator(`.hand button[data-card="${card}"]`))
  await press(page.locator(`[data-claim="${claim}"]`))
}

/** The points of the game, by seat, as its reveal shows them. */
export const pointsOn = async (page: Page) => (await page.locator('[data-points]').allTextContents()).map(Number)
