import { defaultDataDir, fileLog, logPath } from '../host'

/** The app and its host keep one log. */
export const log = fileLog(defaultDataDir())
export const LOG_FILE = logPath(defaultDataDir())
