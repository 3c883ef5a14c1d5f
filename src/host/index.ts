export {
  ATTENTION_MARK,
  cleanText,
  DEFAULT_PORT,
  lengthOf,
  LIMITS,
  readLink,
  readRecords,
  recordText,
} from '../protocol'
export type { NamedRecord, RecordsFault } from '../protocol'
export { DEV_OPTIONS } from './development'
export * from './host'
export { fileLog, logPath, withoutSecrets } from './log'
export { Nearby } from './net/nearby'
