import { closeSync, fdatasyncSync, fsyncSync, ftruncateSync, mkdirSync, openSync, rmSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import type { Entry } from '../table/entries'
import { matchId } from '../table/state'
import { OWNER_ONLY, writeWhole } from './files'
import { lock, unlock } from './lock'

export const JOURNAL_ENDING = '.jsonl'
/** A paused table goes on once this much can be written, which is more than any one entry. */
const ROOM_BYTES = 16 * 1024

export const journalPath = (folder: string, match: string) => join(folder, match + JOURNAL_ENDING)

/**
 * A table's entries, a file for each match. Writes are synchronous: a move takes one sync of the disk,
 * and nothing can slip in between an entry being checked, saved and told.
 */
export class Journal {
  private file?: { path: string; fd: number; size: number; torn: boolean }

  constructor(private readonly folder: string) {}

  /** Goes on with a file whose whole lines take `size` bytes. */
  reopen(path: string, size: number): void {
    const fd = openSync(path, 'r+')
    this.close()
    this.file = { path, fd, size, torn: true }
    lock(path)
  }

  /** Whether the entry is safely on disk. Before the first match there is nothing to lose, and no file. */
  append(entry: Entry): boolean {
    const line = JSON.stringify(entry) + '\n'
    try {
      if (entry.type === 'match') this.begin(journalPath(this.folder, matchId(entry.table.id, entry.number)), line)
      else this.write(line)
      return true
    } catch {
      return false
    }
  }

  hasRoom(): boolean {
    const probe = join(this.folder, `${process.pid}.probe`)
    try {
      mkdirSync(this.folder, { recursive: true, mode: OWNER_ONLY.folder })
      writeWhole(probe, ' '.repeat(ROOM_BYTES))
      rmSync(probe)
      return true
    } catch {
      return false
    }
  }

  close(): void {
    if (!this.file) return
    closeSync(this.file.fd)
    unlock(this.file.path)
    this.file = undefined
  }

  private begin(path: string, line: string): void {
    mkdirSync(this.folder, { recursive: true, mode: OWNER_ONLY.folder })
    writeWhole(path, line)
    // The new name must reach the disk too. Windows cannot open a folder, and needs no such step.
    if (process.platform !== 'win32') {
      const folder = openSync(this.folder, 'r')
      fsyncSync(folder)
      closeSync(folder)
    }
    this.reopen(path, Buffer.byteLength(line))
  }

  private write(line: string): void {
    const { file } = this
    if (!file) return
    const bytes = Buffer.from(line)
    if (file.torn) ftruncateSync(file.fd, file.size)
    file.torn = true
    if (writeSync(file.fd, bytes, 0, bytes.length, file.size) < bytes.length) throw new Error('The disk is full')
    fdatasyncSync(file.fd)
    file.torn = false
    file.size += bytes.length
  }
}
