import { z } from 'zod'
import { ok, refuse, replay, type Result } from '../game'
import { NamedRecord, type RecordsFault } from './control'
import { RECORD_FORMAT } from './game-schemas'
import { TOO_LONG, valuesIn } from './json-values'

export { valuesIn } from './json-values'
export { recordText } from './record-text'

const NewerFormat = z.object({ format: z.number().gt(RECORD_FORMAT) })
/** Only a journal's first line names a table. */
const JournalStart = z.object({ format: z.number(), type: z.string(), table: z.object({}) })

const isNewerFormat = (value: unknown) => NewerFormat.safeParse(value).success

function check(value: unknown, game: number): Result<NamedRecord, RecordsFault> {
  if (value === undefined) return refuse({ kind: 'not-json', game })
  if (value === TOO_LONG) return refuse({ kind: 'too-long', game })
  const parsed = NamedRecord.safeParse(value)
  if (parsed.success) {
    const played = replay(parsed.data)
    return played.ok ? ok(parsed.data) : refuse({ kind: 'against-rules', game, fault: played.refusal })
  }
  if (JournalStart.safeParse(value).success) return refuse({ kind: 'journal' })
  if (isNewerFormat(value)) return refuse({ kind: 'newer-format', game })
  return refuse({ kind: 'bad-field', game, path: parsed.error.issues[0]?.path.join('.') || 'format' })
}

/** Each record of a file in turn, checked by the rules. The file is an object, a list, or objects one after another. */
export function* eachRecord(text: string): Generator<Result<NamedRecord, RecordsFault>> {
  let game = 0
  for (const value of valuesIn(text)) yield check(value, ++game)
  if (game === 0) yield refuse({ kind: 'empty' })
}

/** All the records of a file, or its first fault. */
export function readRecords(text: string): Result<NamedRecord[], RecordsFault> {
  const records: NamedRecord[] = []
  for (const record of eachRecord(text)) {
    if (!record.ok) return record
    records.push(record.value)
  }
  return ok(records)
}
