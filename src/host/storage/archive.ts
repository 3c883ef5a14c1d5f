import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { setImmediate as breathe } from 'node:timers/promises'
import { z } from 'zod'
import { ok, refuse, type Result } from '../../game'
import { Id, MatchSummary, readJson, readRecords } from '../../protocol'
import type { ControlOutputs, NamedRecord, UnreadableFile } from '../../protocol'
import { OWNER_ONLY, writeWhole } from './files'
import { JOURNAL_ENDING, journalPath } from './journal'
import { unlock } from './lock'
import { readJournal, type StoredMatch } from './read-journal'
import { namedRecords, summariseImport, summariseMatch } from './summary'

const IMPORTED = 'imported-'

/** Summaries by match, each with the size and time of the file it was made from. Safe to lose. */
const Index = z.record(z.string(), z.object({ stamp: z.string(), summary: MatchSummary }))
type Index = z.infer<typeof Index>

type Read<T> = Result<T, UnreadableFile['problem']>

function attempt<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

/** The matches in a data folder: journals, and files of imported records. */
export class Archive {
  readonly folder: string
  private readonly indexPath: string

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'matches')
    this.indexPath = join(dataDir, 'history-index.json')
    try {
      mkdirSync(this.folder, { recursive: true, mode: OWNER_ONLY.folder })
    } catch (cause) {
      throw new Error(`The data folder ${dataDir} cannot be used (${(cause as Error).message}).`, { cause })
    }
  }

  pathOf(match: string): string {
    return journalPath(this.folder, match)
  }

  has(match: string): boolean {
    return this.ids().includes(match)
  }

  /** The id of a table's latest match. */
  latestAt(table: string): string | undefined {
    const matches = this.ids().filter((id) => /^(.+)-\d+$/.exec(id)?.[1] === table)
    return matches.sort((a, b) => a.length - b.length || a.localeCompare(b)).at(-1)
  }

  journal(match: string): Read<StoredMatch> {
    const bytes = attempt(() => readFileSync(this.pathOf(match)))
    return bytes ? readJournal(bytes) : refuse('damaged')
  }

  records(match: string): Read<NamedRecord[]> {
    if (!match.startsWith(IMPORTED)) {
      const stored = this.journal(match)
      return stored.ok ? ok(namedRecords(stored.value)) : stored
    }
    const read = readRecords(attempt(() => readFileSync(this.pathOf(match), 'utf8')) ?? '')
    return read.ok ? read : refuse(read.refusal.kind === 'newer-format' ? 'newer-format' : 'damaged')
  }

  async history(): Promise<ControlOutputs['history']> {
    const known = this.readIndex()
    const index: Index = {}
    const unreadable: UnreadableFile[] = []
    let outdated = false
    for (const id of this.ids()) {
      const stats = attempt(() => statSync(this.pathOf(id)))
      if (!stats) continue
      const stamp = `${stats.size} ${stats.mtimeMs}`
      const entry = known[id]
      const summary = entry?.stamp === stamp ? ok(entry.summary) : this.summarise(id, stats.mtimeMs)
      if (summary.ok) index[id] = { stamp, summary: summary.value }
      else unreadable.push({ file: this.pathOf(id), problem: summary.refusal })
      if (summary.ok && entry?.stamp !== stamp) {
        outdated = true
        // Open tables go on while a large folder is read for the first time.
        await breathe()
      }
    }
    if (outdated) this.writeIndex(index)
    const matches = Object.values(index).map(({ summary }) => summary)
    return { matches: matches.sort((a, b) => b.at - a.at), unreadable }
  }

  /** Named after its content, so that importing twice keeps one copy. Null if it cannot be saved. */
  keepImported(records: NamedRecord[]): MatchSummary | null {
    const text = records.map((record) => JSON.stringify(record) + '\n').join('')
    const id = IMPORTED + createHash('sha256').update(text).digest('hex').slice(0, 16)
    return (
      attempt(() => {
        writeWhole(this.pathOf(id), text)
        return summariseImport(id, Date.now(), records)
      }) ?? null
    )
  }

  delete(match: string): void {
    rmSync(this.pathOf(match), { force: true })
    unlock(this.pathOf(match))
    // The index holds the players' names too.
    const index = this.readIndex()
    delete index[match]
    this.writeIndex(index)
  }

  private readIndex(): Index {
    return Index.safeParse(readJson(attempt(() => readFileSync(this.indexPath, 'utf8')) ?? '')).data ?? {}
  }

  private writeIndex(index: Index): void {
    attempt(() => writeWhole(this.indexPath, JSON.stringify(index)))
  }

  private ids(): string[] {
    const files = attempt(() => readdirSync(this.folder)) ?? []
    return files.filter((file) => file.endsWith(JOURNAL_ENDING)).map((file) => basename(file, JOURNAL_ENDING))
  }

  private summarise(id: string, modified: number): Read<MatchSummary> {
    if (!Id.safeParse(id).success) return refuse('damaged')
    if (id.startsWith(IMPORTED)) {
      const records = this.records(id)
      return records.ok ? ok(summariseImport(id, modified, records.value)) : records
    }
    const stored = this.journal(id)
    if (!stored.ok) return stored
    // A copy under another name would pass for the match that it was copied from.
    return stored.value.played.match?.id === id ? ok(summariseMatch(id, stored.value)) : refuse('damaged')
  }
}
