// A press counts only if its control was there, in that place and with that meaning, for long enough to be seen before
// the finger came down. So the second half of a double tap does nothing, nor does a tap aimed at what was there a moment
// ago. The keyboard and screen readers never wait.
//
// Screens need do nothing, but may mark a control:
// - `data-repeats` where quick presses in a row are meant, as on a stepper;
// - `data-control` on what answers a press without being a button;
// - `data-meaning` to say what a press would do, where the control's words change while that stays, or the reverse.
import { watch } from 'vue'
import { topSheet } from './sheets'

const SETTLE_MS = 400
const CONTROLS = 'button, summary, a[href], label:has([type=radio], [type=checkbox]), [data-control]'
/** Marks the controls that take no press yet. The style sheet then hides them from the pointer. */
const SETTLING = 'data-settling'

interface Sighting {
  box: DOMRect
  meaning: string
}

/** The controls that are in sight and in reach. */
let sightings = new Map<Element, Sighting>()
/** When each control takes presses again, on the clock of events. */
const settlesAt = new WeakMap<Element, number>()
const settling = new Map<Element, ReturnType<typeof setTimeout>>()
/** The press under way. */
let press: { at: number; refused: boolean } | undefined
/** Where the last press was. */
let finger = { x: -1, y: -1 }
/** Whether the page is answering a press right now. */
let answering = false

/** Numbers are left out, so that a countdown or a count of unread lines is no change. */
const meaningOf = (control: Element) =>
  control.getAttribute('data-meaning') ?? (control.getAttribute('aria-label') ?? control.textContent).replace(/\d/g, '')

function look(): Map<Element, Sighting> {
  const seen = new Map<Element, Sighting>()
  for (const control of (topSheet.value ?? document).querySelectorAll(CONTROLS)) {
    const box = control.getBoundingClientRect()
    const hidden = box.width === 0 || getComputedStyle(control).visibility !== 'visible' || control.closest('[inert]')
    if (!hidden) seen.set(control, { box, meaning: meaningOf(control) })
  }
  return seen
}

const overlap = (a: DOMRect, b: DOMRect) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1

const holds = (box: DOMRect, { x, y }: typeof finger) =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom

/** Whether a finger aimed at the middle of the old place would miss, or the last press would now hit. */
function hasMoved(from: DOMRect, to: DOMRect) {
  const middle = { x: from.left + from.width / 2, y: from.top + from.height / 2 }
  return !holds(to, middle) || (holds(to, finger) && !holds(from, finger))
}

function unsettle(control: Element) {
  settlesAt.set(control, performance.now() + SETTLE_MS)
  control.toggleAttribute(SETTLING, true)
  clearTimeout(settling.get(control))
  const timer = setTimeout(() => {
    control.removeAttribute(SETTLING)
    settling.delete(control)
  }, SETTLE_MS + 1)
  settling.set(control, timer)
}

function noticeChanges() {
  const before = sightings
  sightings = look()
  const vacated = [...before].filter(([control]) => !sightings.has(control)).map(([, { box }]) => box)
  for (const [control, { box, meaning }] of sightings) {
    const was = before.get(control)
    // Words that follow the player's own choice, as in "Vote for Hare", are no surprise.
    const reworded = was?.meaning !== meaning && !answering
    if (!was || reworded || hasMoved(was.box, box) || vacated.some((place) => overlap(place, box))) unsettle(control)
  }
}

/** Scrolling, resizing and animations move things in plain sight. */
function followMovement() {
  for (const [control, sighting] of sightings) sighting.box = control.getBoundingClientRect()
}

/** Looks with the marks off, since a marked control lets the pointer through. */
function elementUnderFinger() {
  for (const control of settling.keys()) control.removeAttribute(SETTLING)
  const element = document.elementFromPoint(finger.x, finger.y)
  for (const control of settling.keys()) control.toggleAttribute(SETTLING, true)
  return element
}

/** A press beside a sheet lands on the sheet itself, and closes it. */
function isUnsettled(element: Element | null, at: number) {
  const control = element?.closest(CONTROLS) ?? element
  return control !== null && at < (settlesAt.get(control) ?? 0)
}

function swallow(event: Event) {
  event.preventDefault()
  event.stopImmediatePropagation()
}

function onPointerDown(event: PointerEvent) {
  finger = { x: event.clientX, y: event.clientY }
  press = { at: event.timeStamp, refused: isUnsettled(elementUnderFinger(), event.timeStamp) }
  if (press.refused) event.stopPropagation()
}

function onClick(event: MouseEvent) {
  const ended = press
  press = undefined
  const target = event.target as Element
  // A click with no press behind it comes from a key, a screen reader or a label.
  if (!ended || event.detail === 0) return
  if (ended.refused || isUnsettled(target, ended.at)) return swallow(event)
  const control = target.closest(CONTROLS)
  if (control && !control.hasAttribute('data-repeats')) unsettle(control)
  answering = true
  setTimeout(() => (answering = false))
}

/** A key that is held down presses once. */
function onKeyDown(event: KeyboardEvent) {
  if (event.repeat && event.key === 'Enter' && !(event.target as Element).closest('[data-repeats]')) swallow(event)
}

export function guardTaps(): void {
  new MutationObserver((changes) => {
    if (changes.some(({ attributeName }) => attributeName !== SETTLING)) noticeChanges()
  }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true })
  watch(topSheet, (sheet) => sheet && settlesAt.set(sheet, performance.now() + SETTLE_MS))

  const first = { capture: true }
  for (const type of ['scroll', 'resize', 'animationend', 'transitionend'])
    addEventListener(type, followMovement, first)
  addEventListener('pointerdown', onPointerDown, first)
  addEventListener('mousedown', (event) => press?.refused && swallow(event), first)
  addEventListener('click', onClick, first)
  addEventListener('keydown', onKeyDown, first)
}
