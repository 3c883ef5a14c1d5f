// `npm run screenshots`: every screen and state, in both languages and at four sizes, into screenshots/.
import { test } from '../support/screens'
import { inEveryGuise, TOURS } from './tour'

for (const [name, tour] of Object.entries(TOURS)) {
  test(name, ({ browser }) =>
    tour(browser, (state, page) =>
      inEveryGuise(page, async (language, size) => {
        await page.screenshot({ path: `screenshots/${size}/${language}/${state}.png` })
      }),
    ),
  )
}
