import { z } from 'zod'
import { Lobby, MatchSummary, valuesIn } from '../../protocol'
import { readLarge, writeLarge } from './files'
import { inSlices, jsonBytes } from './slices'

/** What History and the home screen show of one file. */
const IndexEntry = z.object({
  id: z.string(),
  /** The size and time of the file when it was read. */
  stamp: z.string(),
  /** Null for a table that has not got past its first lobby. */
  summary: MatchSummary.nullable(),
  /** Set if the file ends at a table that was never closed and has no match to finish. */
  lobby: Lobby.nullable(),
})
export type IndexEntry = z.infer<typeof IndexEntry>

/** By match. */
export type Index = Map<string, IndexEntry>

/** The index only saves work, so whatever cannot be read of it is left out. */
export async function readIndex(path: string): Promise<Index> {
  const index: Index = new Map()
  const text = await readLarge(path).catch(() => '')
  for await (const value of inSlices(valuesIn(text))) {
    const entry = IndexEntry.safeParse(value).data
    if (!entry) break
    index.set(entry.id, entry)
  }
  return index
}

export const writeIndex = async (path: string, index: Index) => writeLarge(path, await jsonBytes([...index.values()]))
