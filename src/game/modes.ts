import { duel } from './duel'
import { four } from './four'
import type { Mode } from './mode'
import type { ModeName } from './types'

export const MODES: Record<ModeName, Mode> = { four, duel }

export const MOST_SEATS = Math.max(...Object.values(MODES).map((mode) => mode.seats))
