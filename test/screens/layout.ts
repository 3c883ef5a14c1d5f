/** Runs in the page. Names whatever is cut off, overlaps on the felt, or needs scrolling that it should not. */
export function layoutFaults() {
  const faults: string[] = []
  const nameOf = (element: Element) =>
    `${element.className || element.tagName} “${element.textContent.trim().slice(0, 20)}”`
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen')
  const scope = [...document.querySelectorAll('dialog')].at(-1) ?? document.documentElement
  const elements = [scope, ...scope.querySelectorAll('*:not(svg *)')].filter(isShown)
  const scrolls = (element: Element) => getComputedStyle(element).overflowY !== 'visible'

  for (const element of elements) {
    const isFrame = element === document.documentElement || (scrolls(element) && element.tagName !== 'INPUT')
    if (isFrame && element.scrollWidth > element.clientWidth + 1) faults.push(`scrolls sideways: ${nameOf(element)}`)

    // The latest line of talk is a preview by design, and opens in full.
    if (element.closest('.preview')) continue
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.textContent.trim()) continue
      const range = new Range()
      range.selectNode(node)
      const text = range.getBoundingClientRect()
      const box = (element.closest('button, label, .panel, dialog') ?? document.documentElement).getBoundingClientRect()
      const tooTall = element.closest('button, label') && (text.top < box.top - 3 || text.bottom > box.bottom + 3)
      if (text.left < box.left - 1 || text.right > box.right + 1 || tooTall) faults.push(`clipped: ${nameOf(element)}`)
    }
  }
  if (scope.tagName === 'DIALOG') return faults

  const onFelt = [
    ...document.querySelectorAll(
      '.felt :is(.caption, .ring, .chair, .offers, .keywords > *, .words, .flight, .report, .invite > *)',
    ),
  ]
  for (const [index, one] of onFelt.entries()) {
    for (const other of onFelt.slice(index + 1)) {
      const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()]
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left)
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)
      if (across > 3 && down > 3) faults.push(`overlap: ${nameOf(one)} and ${nameOf(other)}`)
    }
  }

  for (const element of document.querySelectorAll(
    '.keywords, .hand, [data-prompt], [data-move] button, [data-onward], .peek',
  )) {
    const { top, bottom } = element.getBoundingClientRect()
    if (top < 0 || bottom > innerHeight + 1) faults.push(`out of sight: ${nameOf(element)}`)
  }
  return faults
}
