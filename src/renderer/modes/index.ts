import type { ModeName } from '../../game'
import { duel } from './duel'
import { four } from './four'
import type { ModeScreens } from './screens'

const SCREENS = { four, duel }

/** A mode's parts are only ever given views and records of that mode. */
export const screensOf = (mode: ModeName) => SCREENS[mode] as ModeScreens
