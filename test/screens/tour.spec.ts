import AxeBuilder from '@axe-core/playwright'
import { expect, test } from '../support/screens'
import { layoutFaults } from './layout'
import { inEveryGuise } from './tour'
import { TOURS } from './tours'

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
/** Between them these show both layouts and both languages. */
const AUDITED = ['phone zh', 'laptop en']

for (const [name, tour] of Object.entries(TOURS)) {
  test(`every screen of the ${name} tour fits four sizes in two languages and meets WCAG 2.2 AA`, async ({
    browser,
  }) => {
    test.setTimeout(900_000)
    const faults: string[] = []
    await tour(browser, (state, page) =>
      inEveryGuise(page, async (language, size) => {
        const found = await page.evaluate(layoutFaults)
        if (AUDITED.includes(`${size} ${language}`)) {
          // Legacy mode runs in the page itself; the other opens a window, which would take the focus.
          const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(WCAG_22_AA).analyze()
          found.push(...violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`))
        }
        faults.push(...found.map((fault) => `${state}, ${size}, ${language}: ${fault}`))
      }),
    )
    expect(faults).toEqual([])
  })
}
