export { ATTENTION_MARK, cleanText, DEFAULT_PORT, lengthOf, LIMITS, readRecords } from '../protocol'
export type { NamedRecord, RecordsFault } from '../protocol'
export * from './host'
export { Nearby } from './net/nearby'
