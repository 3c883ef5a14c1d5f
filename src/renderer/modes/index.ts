import type { ModeName } from '../../game'
import { duel } from './duel'
import { four } from './four'
import { party } from './party'
import type { ModeScreens } from './screens'

const SCREENS = { four, duel, party }

/** A mode's parts are only ever given views and records of that mode. */
export const screensOf = (mode: ModeName) => SCREENS[mode] as ModeScreens
