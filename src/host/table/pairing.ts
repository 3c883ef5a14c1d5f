// How the owner of the hosting laptop moves to their phone. The code is on the big screen, where anyone can scan it,
// so a phone that shows it has only asked: it is the laptop that says yes.
import { ok, refuse, type Result } from '../../game'
import type { Refusal } from '../../protocol'
import { isSecret } from '../secrets'
import type { Roster, Window } from './entries'
import { seatSeenBy } from './match'
import { peopleIn, personWithId, windowWithId, withoutPerson, withPersonIn } from './roster'
import type { TableState } from './state'

export const isPairingCode = ({ pairing }: Roster, code: string | undefined) =>
  Boolean(pairing?.code && isSecret(code, pairing.code))

export function withAsker(roster: Roster, phone: Window): Roster {
  const [asker] = peopleIn(roster, phone)
  return roster.pairing && asker && !phone.local
    ? { ...roster, pairing: { ...roster.pairing, asker: asker.id } }
    : roster
}

/** The roster with the owner in the window of the person who asked. */
export function granted({ roster, match }: TableState, asker: string): Result<Roster, Refusal> {
  const { pairing } = roster
  const owner = personWithId(roster, pairing?.person)
  const phone = windowWithId(roster, personWithId(roster, asker)?.window)
  if (pairing?.asker !== asker || !owner || !phone) return refuse('no-such-person')
  const others = peopleIn(roster, phone).filter(({ id }) => id !== owner.id)
  if (match && others.some(({ id, seat }) => (seat ?? seatSeenBy(match, id)) !== null))
    return refuse('saw-another-seat')

  const moved = withPersonIn(roster, owner, phone.id)
  // Alone on the phone, whoever asked was the owner too.
  const [double] = others.length === 1 ? others : []
  return ok({ ...(double ? withoutPerson(moved, double) : moved), pairing: { ...pairing, code: null, asker: null } })
}
