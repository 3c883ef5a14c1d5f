import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { hear } from '../../src/bots/hearing'

const ROOM = {
  speaker: 0,
  seats: [
    { name: 'Lin', avatar: 'fox', bot: false },
    { name: '', avatar: 'owl', bot: true },
    { name: '', avatar: 'cat', bot: true },
    { name: '', avatar: 'hare', bot: true },
    { name: '小王', avatar: 'panda', bot: false },
    { name: 'Ada', avatar: 'tiger', bot: false },
  ],
  keywords: ['7', 'J', '4'],
  lastSpeaker: 1,
}

function labelledLines() {
  const lines = readFileSync(new URL('held-out.txt', import.meta.url), 'utf8').split(/\r?\n/)
  let label = ''
  return lines.flatMap((text) => {
    if (text.startsWith('[')) label = text.slice(1, -1)
    return /^([#[]|$)/.test(text) ? [] : [{ text, label }]
  })
}

/** In the words of the labels. Asking a named player for a card is the phrase `request`. */
function labelOf({ to, meaning }, withAddressee) {
  if (!meaning) return 'nothing'
  const ranks = ROOM.keywords.filter((rank) => meaning.ranks?.includes(rank))
  const about = meaning.key === 'request' ? ['send', ...ranks] : [meaning.key, meaning.seat ?? [], ...ranks].flat()
  return [...about, ...(withAddressee ? [`@${to}`] : [])].join(' ')
}

test('of lines that the matcher was not tuned on, 85% are understood rightly and under 3% wrongly', () => {
  const lines = labelledLines().map((line) => ({
    ...line,
    heard: labelOf(hear(line.text, ROOM), line.label.includes('@')),
  }))
  const meant = lines.filter(({ label }) => label !== 'nothing')
  const right = meant.filter(({ label, heard }) => heard === label)
  const wrong = lines.filter(({ label, heard }) => heard !== label && heard !== 'nothing')
  console.log(`${right.length} of ${meant.length} understood rightly; ${wrong.length} of ${lines.length} wrongly`)
  expect(meant.length).toBeGreaterThanOrEqual(200)
  expect(right.length / meant.length).toBeGreaterThanOrEqual(0.85)
  expect(wrong.length / lines.length).toBeLessThan(0.03)
})
