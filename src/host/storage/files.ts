import { renameSync, rmSync, writeFileSync } from 'node:fs'

export const OWNER_ONLY = { file: 0o600, folder: 0o700 }

/** Writes a whole private file or none of it. */
export function writeWhole(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`
  try {
    writeFileSync(draft, text, { mode: OWNER_ONLY.file, flush: true })
    renameSync(draft, path)
  } finally {
    rmSync(draft, { force: true })
  }
}
