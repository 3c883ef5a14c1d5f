import type { CDPSession, Locator, Page } from '@playwright/test'
import { settled } from '../support/screens'

/** Between the halves of a double tap. */
const GAP_S = 0.2

const sessions = new WeakMap<Page, CDPSession>()
const now = () => Date.now() / 1000

/** A click at a spot, whatever is there. It bears the given time, so a busy machine does not stretch a double tap. */
async function tapAt(page: Page, spot: { x: number; y: number }, timestamp: number) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page))
  for (const type of ['mousePressed', 'mouseReleased'] as const) {
    await sessions
      .get(page)!
      .send('Input.dispatchMouseEvent', { type, ...spot, timestamp, button: 'left', clickCount: 1 })
  }
}

/** Aims at a control, and gives the way to tap that spot as if so many seconds from now. */
export async function aimAt(target: Locator) {
  await settled(target)
  await target.hover()
  const { x, y, width, height } = (await target.boundingBox())!
  const aimedAt = now()
  return (secondsLater = 0) => tapAt(target.page(), { x: x + width / 2, y: y + height / 2 }, aimedAt + secondsLater)
}

/** The worst double tap: `between` lets all that the first half brings about arrive before the second. */
export async function doubleTap(target: Locator, between: () => Promise<unknown> = async () => {}) {
  const tap = await aimAt(target)
  await tap()
  await between()
  await tap(GAP_S)
}
