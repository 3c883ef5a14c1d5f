import type { NamedRecord } from '../../protocol'

/** Saves records as the browser saves any download: one game as JSON, several as one a line. */
export function exportRecords(records: readonly NamedRecord[], time = Date.now()): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob(records.map((record) => JSON.stringify(record) + '\n')))
  // Swedish writes a local date as 2026-12-31.
  link.download = `chameleon-${new Date(time).toLocaleDateString('sv')}.${records.length > 1 ? 'jsonl' : 'json'}`
  link.click()
  URL.revokeObjectURL(link.href)
}
