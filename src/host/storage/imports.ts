import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { at, ok, type Result } from '../../game'
import { eachRecord, RecordSchema, type Imported, type NamedRecord, type RecordsFault } from '../../protocol'
import { matchPath, writeLarge } from './files'
import { inSlices } from './slices'

const IMPORTED = 'imported-'

export const isImported = (match: string) => match.startsWith(IMPORTED)

/** `readRecords`, a slice at a time. */
export async function readRecordsInSlices(text: string): Promise<Result<NamedRecord[], RecordsFault>> {
  const records: NamedRecord[] = []
  for await (const record of inSlices(eachRecord(text))) {
    if (!record.ok) return record
    records.push(record.value)
  }
  return ok(records)
}

/** The same for all the games of a match. Records that name no match are taken for one if the rest agrees. */
const matchKey = ({ mode, rules, roles, players, match }: NamedRecord) =>
  JSON.stringify([mode, rules, roles.length, match ? [match.id, match.at, match.length] : players])

/** Each game once, under a key that is the same for every copy of it. */
async function distinct(records: NamedRecord[]): Promise<Map<string, NamedRecord>> {
  const games = new Map<string, NamedRecord>()
  // The schema puts the fields in one order, wherever the record came from.
  for await (const record of inSlices(records)) {
    const key = createHash('sha256').update(JSON.stringify(RecordSchema.parse(record)))
    games.set(key.digest('hex'), record)
  }
  return games
}

async function splitByMatch(records: NamedRecord[]): Promise<NamedRecord[][]> {
  const matches = new Map<string, NamedRecord[]>()
  for await (const record of inSlices(records)) {
    const key = matchKey(record)
    const games = matches.get(key) ?? []
    games.push(record)
    matches.set(key, games)
  }
  return [...matches.values()]
}

async function linesOf(records: NamedRecord[]): Promise<Buffer> {
  const lines: Buffer[] = []
  for await (const record of inSlices(records)) lines.push(Buffer.from(JSON.stringify(record) + '\n'))
  return Buffer.concat(lines)
}

const idFrom = (content: string | Buffer) => IMPORTED + createHash('sha256').update(content).digest('hex').slice(0, 16)

/** A match's stored games; none if it is not there or cannot be read. */
type StoredGames = (match: string) => Promise<NamedRecord[]>

/** Where a match's games belong, and what that file should hold for them. `added` is 0 if it need not change. */
async function place(games: NamedRecord[], stored: StoredGames) {
  const first = at(games, 0)
  if (!first.match) {
    const id = idFrom(await linesOf(games))
    return { id, games, added: (await stored(id)).length > 0 ? 0 : games.length }
  }
  const offered = await distinct(games)
  const playedHere = await distinct(await stored(first.match.id))
  if ([...offered.keys()].every((key) => playedHere.has(key))) return { id: first.match.id, games, added: 0 }

  // A match may come in parts, or again with more games.
  const id = idFrom(matchKey(first))
  const before = await distinct(await stored(id))
  const all = [...new Map([...offered, ...before]).values()]
  all.sort((a, b) => (a.match?.game ?? 0) - (b.match?.game ?? 0))
  return { id, games: all, added: all.length - before.size }
}

/** Keeps a file for each match, and no game twice. If one cannot be saved, throws and leaves no new file. */
export async function keepRecords(folder: string, records: NamedRecord[], stored: StoredGames): Promise<Imported> {
  const imported: Imported = { matches: [], added: 0 }
  const newFiles: string[] = []
  try {
    for await (const match of inSlices(await splitByMatch(records))) {
      const { id, games, added } = await place(match, stored)
      imported.matches.push(id)
      imported.added += added
      if (added === 0) continue
      const path = matchPath(folder, id)
      if (!existsSync(path)) newFiles.push(path)
      await writeLarge(path, await linesOf(games))
    }
    return imported
  } catch (error) {
    for (const path of newFiles) await rm(path, { force: true })
    throw error
  }
}
