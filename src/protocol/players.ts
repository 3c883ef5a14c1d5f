import { at, type Seat } from '../game'
import type { NamedRecord, Player } from './control'
import { AVATARS } from './limits'

export const nameless = (seat: Seat): Player => ({ name: '', avatar: at(AVATARS, seat), bot: null })

/** By seat. A record from elsewhere may not say who played. */
export const playersIn = ({ roles, players }: NamedRecord) => roles.map((_, seat) => players?.[seat] ?? nameless(seat))
