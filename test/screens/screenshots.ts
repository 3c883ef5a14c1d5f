// `npm run screenshots`: every screen and state, in both languages and at four sizes, into screenshots/.
import { test } from '../support/screens'
import { inEveryGuise } from './tour'
import { TOURS } from './tours'

const IN_README = {
  'bots-fourth-move laptop': 'table',
  'bots-third-move phone': 'phone-pass',
  'bots-reveal phone': 'phone-reveal',
  'invited phone': 'phone-join',
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(name, ({ browser }) =>
    tour(browser, (state, page) =>
      inEveryGuise(page, async (language, size) => {
        await page.screenshot({ path: `screenshots/${size}/${language}/${state}.png` })
        const picture = IN_README[`${state} ${size}`]
        if (picture) await page.screenshot({ path: `docs/pictures/${picture}.${language}.jpg`, quality: 90 })
      }),
    ),
  )
}
