import type { Moment } from '../game'

/** How long a big screen has to build up each moment, before the people's own windows show it. */
export const SUSPENSE_MS: Record<Moment, number> = { card: 2400, report: 3600, reveal: 9000 }
