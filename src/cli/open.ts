import { openInBrowser, reopenRunning } from './open-browser'
import { runInElectron } from './open-electron'

export interface Places {
  /** The folder of package.json. */
  appDir: string
  pagesDir: string
}

/** Opens the app: in Electron if it can, and else in the browser. */
export async function openApp({ appDir, pagesDir }: Places, browser: boolean): Promise<void> {
  if (await reopenRunning()) return
  if (!browser) {
    const ran = await runInElectron(appDir)
    if (ran.ok) return void (process.exitCode = ran.value)
    console.error(`${ran.refusal}, so Chameleon opens in the browser.`)
  }
  await openInBrowser(pagesDir)
}
