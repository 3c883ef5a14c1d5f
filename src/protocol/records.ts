import { z } from 'zod'
import { ok, refuse, replay, type Result } from '../game'
import { NamedRecord, type RecordsFault } from './control'
import { readJson } from './messages'

const NewerFormat = z.object({ format: z.number().gt(1) })

export const isNewerFormat = (value: unknown) => NewerFormat.safeParse(value).success

/** Parsed one at a time, so that a file of rubbish is refused at its first line. */
function* valuesIn(text: string): Generator<unknown> {
  // A JSON string holds no line break, and in a list a comma follows the brace, so this cuts only between records.
  for (const part of text.trim().split(/(?<=\})[ \t]*[\r\n]\s*(?=\{)/)) if (part) yield* [readJson(part)].flat()
}

/** Records as an object, a list, or objects one after another, indented or not; each checked by the rules. */
export function readRecords(text: string): Result<NamedRecord[], RecordsFault> {
  const records: NamedRecord[] = []
  for (const value of valuesIn(text)) {
    const game = records.length + 1
    if (value === undefined) return refuse({ kind: 'not-json', game })
    if (isNewerFormat(value)) return refuse({ kind: 'newer-format', game })
    const parsed = NamedRecord.safeParse(value)
    if (!parsed.success)
      return refuse({ kind: 'bad-field', game, path: parsed.error.issues[0]?.path.join('.') || 'format' })
    const played = replay(parsed.data)
    if (!played.ok) return refuse({ kind: 'against-rules', game, fault: played.refusal })
    records.push(parsed.data)
  }
  return records.length ? ok(records) : refuse({ kind: 'empty' })
}
