import type { Claim, Stance } from '../../game'
import type { IconName } from '../art/icons'

export const STANCE_ICONS: Record<Stance, IconName> = { agree: 'check', disagree: 'cross', silent: 'dash' }
export const CLAIM_ICONS: Record<Claim, IconName> = { keyword: 'key', safe: 'shield' }
