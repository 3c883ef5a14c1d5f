import { BrowserWindow, dialog, type MessageBoxOptions } from 'electron'
import { withoutSecrets } from '../host'
import { log, LOG_FILE } from './log'
import { words } from './words'

/** On macOS a box with no parent window stops the main process, and the host with it, until it is answered. */
export function showBox(options: MessageBoxOptions) {
  const parent = BrowserWindow.getFocusedWindow() ?? BrowserWindow.getAllWindows().find((window) => window.isVisible())
  const box = { title: words().app, noLink: true, ...options }
  return parent ? dialog.showMessageBox(parent, box) : dialog.showMessageBox(box)
}

let showing = false

/** Logs a failure, and tells the user unless they are still reading of another. */
export async function reportFailure(message: string, cause: unknown): Promise<void> {
  const error = cause instanceof Error ? cause : new Error(String(cause))
  log(message, error)
  if (showing) return
  showing = true
  await showBox({ type: 'error', message, detail: `${withoutSecrets(error.message)}\n\n${words().logAt}${LOG_FILE}` })
  showing = false
}
