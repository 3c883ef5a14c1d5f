import { randomUUID } from 'node:crypto'
import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

export const OWNER_ONLY = { file: 0o600, folder: 0o700 }
export const MATCH_ENDING = '.jsonl'

export const matchPath = (folder: string, match: string) => join(folder, match + MATCH_ENDING)

/** The table of a journal named `TABLE-N`. */
export const tableOf = (match: string) => match.replace(/-\d+$/, '')

export const codeOf = (error: unknown) => (error instanceof Error && 'code' in error ? String(error.code) : '')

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

/** Writes a whole private file or none of it, and returns once the file and its name are on the disk. */
export function writeWhole(path: string, text: string): void {
  const draft = `${path}.${randomUUID()}.tmp`
  makeFolder(dirname(path))
  try {
    writeFileSync(draft, text, { mode: OWNER_ONLY.file, flush: true })
    renameSync(draft, path)
  } finally {
    rmSync(draft, { force: true })
  }
  syncFolder(dirname(path))
}
