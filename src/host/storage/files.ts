import { randomUUID } from 'node:crypto'
import { closeSync, createReadStream, existsSync, fsyncSync, mkdirSync, openSync } from 'node:fs'
import { renameSync, rmSync, writeFileSync } from 'node:fs'
import { rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { text as textOf } from 'node:stream/consumers'

export const OWNER_ONLY = { file: 0o600, folder: 0o700 }
export const MATCH_ENDING = '.jsonl'

const SYNCED = { mode: OWNER_ONLY.file, flush: true }

export const matchPath = (folder: string, match: string) => join(folder, match + MATCH_ENDING)

/** The table of a journal named `TABLE-N`. */
export const tableOf = (match: string) => match.replace(/-\d+$/, '')

export const codeOf = (error: unknown) => (error instanceof Error && 'code' in error ? String(error.code) : '')

/** Decodes as it reads, where `readFile` would decode a large file in one long step. */
export const readLarge = (path: string) => textOf(createReadStream(path))

/** Brings a folder's names to the disk. Windows cannot open a folder, and needs no such step. */
function syncFolder(folder: string): void {
  if (process.platform === 'win32') return
  const fd = openSync(folder, 'r')
  try {
    fsyncSync(fd)
  } finally {
    closeSync(fd)
  }
}

export function makeFolder(folder: string): void {
  if (existsSync(folder)) return
  const parent = dirname(folder)
  if (parent !== folder) makeFolder(parent)
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder })
  syncFolder(parent)
}

function draftOf(path: string): string {
  makeFolder(dirname(path))
  return `${path}.${randomUUID()}.tmp`
}

/** Writes a whole private file or none of it, and returns once the file and its name are on the disk. */
export function writeWhole(path: string, text: string): void {
  const draft = draftOf(path)
  try {
    writeFileSync(draft, text, SYNCED)
    renameSync(draft, path)
  } catch (error) {
    rmSync(draft, { force: true })
    throw error
  }
  syncFolder(dirname(path))
}

/** The same for a file so large that live tables must not wait for the disk to take it. */
export async function writeLarge(path: string, bytes: Buffer): Promise<void> {
  const draft = draftOf(path)
  try {
    await writeFile(draft, bytes, SYNCED)
    await rename(draft, path)
  } catch (error) {
    await rm(draft, { force: true })
    throw error
  }
  syncFolder(dirname(path))
}
