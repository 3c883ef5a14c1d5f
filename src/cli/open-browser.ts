import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

import open from 'open'
import { defaultDataDir, DEV_OPTIONS, readLink, startHost } from '../host'
import { closeOnSignal } from './serve'

/** Holds the private link of the copy that runs in the browser, so that a second launch finds it. */
const linkFile = () => join(defaultDataDir(), 'running-link')

export async function openInBrowser(pagesDir: string): Promise<void> {
  const host = await startHost({ ...DEV_OPTIONS, pagesDir })
  closeOnSignal(host)
  // With a full disk the app still opens; only a second launch will not find it.
  await writeFile(linkFile(), host.url, { mode: 0o600 }).catch(() => undefined)
  await show(host.url)
  console.log('Keep this running while you play. Press Ctrl+C to quit.')
}

/** Opens the home screen of a copy that is already running, if there is one. */
export async function reopenRunning(): Promise<boolean> {
  const link = await readFile(linkFile(), 'utf8').catch(() => '')
  if (!link || !(await answersTo(link).catch(() => false))) return false
  console.log('Chameleon is already running.')
  await show(link)
  return true
}

async function answersTo(link: string): Promise<boolean> {
  const { origin, hash } = new URL(link)
  const response = await fetch(`${origin}/control/overview`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${readLink(hash).key}` },
    body: '{}',
    signal: AbortSignal.timeout(2000),
  })
  return response.ok
}

async function show(link: string): Promise<void> {
  console.log(`Home screen (private; open it on this computer): ${link}`)
  await open(link).catch(() => console.error('No browser could be started. Open the link yourself.'))
}
