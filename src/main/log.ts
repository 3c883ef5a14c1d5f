import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { app } from 'electron'

const LOG_BYTES = 256 * 1024

export const logPath = () => join(app.getPath('logs'), 'chameleon.log')

/** Keys, tokens and invitations ride after a link's `#` or `?`, and Electron's errors quote whole links. */
export const withoutSecrets = (text: string) => text.replace(/((?:https?|wss?):\/\/[^\s#?]*)[#?][^\s'"]*/g, '$1')

export function log(text: string): void {
  try {
    const path = logPath()
    mkdirSync(dirname(path), { recursive: true })
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > LOG_BYTES) renameSync(path, `${path}.old`)
    appendFileSync(path, `${new Date().toISOString()} ${withoutSecrets(text)}\n`, { mode: 0o600 })
  } catch {
    // A full disk must not hide the failure that was to be logged.
  }
}

export const startLog = () =>
  log(`Chameleon ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform} ${process.arch}`)
