import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { uptime } from 'node:os'
import { OWNER_ONLY } from './files'

// Two copies of the app may share a data folder, but never a journal. A lock names its process, so that
// after a crash the match can be resumed at once and not after a time-out.
const lockPath = (path: string) => `${path}.lock`

export function lock(path: string): void {
  try {
    writeFileSync(lockPath(path), `${process.pid}`, { mode: OWNER_ONLY.file })
  } catch {
    // A full disk must not keep a match from opening; nobody else can write to it either.
  }
}

export const unlock = (path: string) => rmSync(lockPath(path), { force: true })

export function isLockedElsewhere(path: string): boolean {
  try {
    const pid = Number(readFileSync(lockPath(path), 'utf8'))
    const sinceBoot = statSync(lockPath(path)).mtimeMs > Date.now() - uptime() * 1000
    return pid > 0 && pid !== process.pid && sinceBoot && process.kill(pid, 0)
  } catch {
    return false
  }
}
