import { hostHere } from '../support/host'
import { button, expect, openPage, playMatch, playOnThisComputer, test } from '../support/screens'

const RANKS = { ace: 'A', jack: 'J', queen: 'Q', king: 'K' }
const rankIn = (label) =>
  (/(\w+) of (spades|hearts|diamonds|clubs)/.exec(label) ?? [])[1].replace(/^[a-z]+$/, (word) => RANKS[word])

/** A finished game as the reveal tells it, in words. */
async function readReveal(page) {
  const players = await page.locator('[data-player]').evaluateAll((cards) =>
    cards.map((card) => ({
      name: card.querySelector('.name').textContent,
      role: card.querySelector('.role').textContent.trim(),
      decision: card.querySelector('.about .soft').textContent.trim(),
      points: Number(card.querySelector('[data-points]').textContent),
    })),
  )
  const passes = await page.locator('[data-reveal] .link').evaluateAll((links) =>
    links.map((link) => ({
      text: link.querySelector('.unseen').textContent,
      isKey: Boolean(link.querySelector('.key')),
    })),
  )
  return { players, passes }
}

// The scoring tables, written out again without the game's code.
function pointsOfFour({ players, passes }) {
  const chameleon = players.find(({ role }) => role === 'Chameleon')
  const clean = passes.filter(({ text }) => !text.startsWith(chameleon.name) && !text.endsWith(chameleon.name))
  const delivered = new Set(clean.filter(({ isKey }) => isKey).map(({ text }) => rankIn(text)))
  const right = players.filter(({ decision }) => decision === `Voted for ${chameleon.name}`).length
  if (delivered.size === 3) return players.map((player) => (player === chameleon ? 0 : right === 3 ? 3 : 2))
  return players.map((player) => (player !== chameleon ? 0 : right === 0 ? 5 : 3))
}

function pointsOfDuel({ players }, rules) {
  const points = [0, 0]
  for (const [judge, { decision }] of players.entries()) {
    const [judged, accused] = [1 - judge, decision.includes('Accused')]
    if (players[judged].role === 'Chameleon') points[accused ? judge : judged] += accused ? 1 : 2
    else if (rules === 'Standard') points[accused ? judged : judge] += 1
  }
  return points
}

for (const mode of ['four', 'duel'] as const) {
  for (const rules of ['Standard', 'Original']) {
    test(`a whole ${mode} match under ${rules}, a window each, scores by the rules`, async ({ browser }) => {
      test.slow()
      const host = await hostHere()
      const home = await openPage(browser, host.url, { viewport: { width: 683, height: 384 }, reducedMotion: 'reduce' })
      const pages = await playOnThisComputer(home, mode)
      expect(pages).toHaveLength(mode === 'four' ? 4 : 2)
      await home.getByRole('radio', { name: rules }).click()
      await expect(pages[1].getByRole('radio', { name: rules })).toBeChecked()
      await button(home, 'Start the match').click()

      const games: number[][] = []
      await playMatch(pages, async () => {
        const shown = await readReveal(home)
        expect(shown.passes).toHaveLength(mode === 'four' && rules === 'Standard' ? 8 : 4)
        const expected = mode === 'four' ? pointsOfFour(shown) : pointsOfDuel(shown, rules)
        for (const page of pages) expect((await readReveal(page)).players.map(({ points }) => points)).toEqual(expected)
        games.push(expected)
      })

      const totalsAfter = (count) =>
        pages.map((_, seat) => games.slice(0, count).reduce((sum, points) => sum + points[seat], 0))
      const isOver = (count) => {
        const totals = totalsAfter(count)
        return mode === 'four' ? count === 4 : Math.max(...totals) >= 5 && totals[0] !== totals[1]
      }
      expect(games.map((_, index) => isOver(index + 1)).indexOf(true)).toBe(games.length - 1)
      for (const page of pages) {
        await expect(page.locator('[data-total]')).toHaveText(totalsAfter(games.length).map(String))
        await expect(page.locator('[data-points]')).toHaveText(games.flat().map(String))
      }
      await expect(home.locator('.podium')).toContainText(`${Math.max(...totalsAfter(games.length))} points`)

      await button(home, 'Rematch').click()
      for (const page of pages) await expect(page.getByRole('heading', { level: 1 })).toContainText(/Game 1.*Round 1/)
    })
  }
}
