import { viewFor } from '../../game'
import { AVATARS, PROTOCOL, type Advert, type SeatView, type TableView } from '../../protocol'
import type { Person } from './entries'
import { botAt, onlookersOf, openSeats, personAt, playerAt, seatsOf } from './roster'
import { stepId, type TableState } from './state'

/** What a view needs beyond the state: things that are true only while the host runs. */
export interface Surroundings {
  isHere: (person: Person | undefined) => boolean
  ready: ReadonlySet<string>
  knocking: TableView['knocking']
  addresses: string[]
  paused: boolean
  msLeft: number | null
}

const visitorOf = ({ id, name, avatar }: Person) => ({ person: id, name, avatar })

/** Gives each person's view, built field by field: the roster holds tokens, and the match every secret. */
export function viewsOf(state: TableState, around: Surroundings): (person: Person) => TableView {
  const { roster, match } = state
  const seats = seatsOf(state).map((seat): SeatView | null => {
    const player = playerAt(roster, seat)
    const person = personAt(roster, seat)
    return (
      player && {
        name: player.name,
        avatar: player.avatar,
        person: person?.id ?? null,
        bot: botAt(roster, seat)?.level ?? null,
        away: person !== undefined && !around.isHere(person),
        host: person?.host ?? false,
        ready: person !== undefined && around.ready.has(person.id),
      }
    )
  })
  const onlookers = onlookersOf(roster).filter(around.isHere).map(visitorOf)
  const playersHere = seats.filter((seat) => seat?.host).length

  return (person) => ({
    id: state.id,
    title: state.title,
    reach: state.reach,
    settings: state.settings,
    you: { person: person.id, seat: person.seat, host: person.host, sharing: person.host && playersHere > 1 },
    seats,
    onlookers,
    knocking: person.host ? around.knocking : [],
    invitation: state.reach === 'lan' ? { code: roster.invite, addresses: around.addresses } : null,
    paused: around.paused,
    match: match && {
      id: match.id,
      gameNumber: match.gameNumber,
      step: stepId(match),
      game: viewFor(match.game, person.seat),
      standings: match.standings,
      msLeft: around.msLeft,
    },
  })
}

/** What anyone on the network may know of a table. */
export function advertOf(state: TableState): Advert {
  const host = state.roster.people.find((person) => person.host)
  return {
    table: state.id,
    protocol: PROTOCOL,
    name: state.title || (host?.name ?? ''),
    avatar: host?.avatar ?? AVATARS[0],
    mode: state.settings.mode,
    free: openSeats(state).length,
    state: state.match ? 'playing' : 'lobby',
  }
}
