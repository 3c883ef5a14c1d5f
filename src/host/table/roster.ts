import { MODES, range, type BotLevel, type Seat } from '../../game'
import { AVATARS, type Avatar, type Player } from '../../protocol'
import { isSecret } from '../secrets'
import type { Person, Roster } from './entries'
import type { TableState } from './state'

export const seatsOf = ({ settings }: TableState) => range(MODES[settings.mode].seats)
export const personAt = (roster: Roster, seat: Seat) => roster.people.find((person) => person.seat === seat)
export const botAt = (roster: Roster, seat: Seat | null) => roster.bots.find((bot) => bot.seat === seat)
export const personWithId = (roster: Roster, id: string) => roster.people.find((person) => person.id === id)
export const personWithToken = (roster: Roster, token: string) =>
  roster.people.find((person) => isSecret(token, person.token))

export const onlookersOf = (roster: Roster) => roster.people.filter((person) => person.seat === null)

export const freeSeats = (state: TableState) =>
  seatsOf(state).filter((seat) => !personAt(state.roster, seat) && !botAt(state.roster, seat))

/** Where a newcomer could sit, best first: a person is worth more than a bot, until the match starts. */
export function openSeats(state: TableState): Seat[] {
  if (state.match) return []
  const botsOnly = state.roster.bots.map((bot) => bot.seat).filter((seat) => !personAt(state.roster, seat))
  return [...freeSeats(state), ...botsOnly]
}

export function playerAt(roster: Roster, seat: Seat): Player | null {
  const person = personAt(roster, seat)
  if (person) return { name: person.name, avatar: person.avatar, bot: null }
  const bot = botAt(roster, seat)
  return bot ? { name: '', avatar: bot.avatar, bot: bot.level } : null
}

/** The table tells players apart by their avatars, so no two seats wear the same. */
function spareAvatar(roster: Roster, seat: Seat, wanted: Avatar = AVATARS[0]): Avatar {
  const others = [...roster.people, ...roster.bots].filter((other) => other.seat !== null && other.seat !== seat)
  return [wanted, ...AVATARS].find((avatar) => others.every((other) => other.avatar !== avatar)) ?? wanted
}

export const withoutPerson = (roster: Roster, id: string): Roster => ({
  ...roster,
  people: roster.people.filter((person) => person.id !== id),
})

export const withoutBot = (roster: Roster, seat: Seat | null): Roster => ({
  ...roster,
  bots: roster.bots.filter((bot) => bot.seat !== seat),
})

/** Adds or updates a person. Whoever had their seat gives it up. */
export function withPerson(roster: Roster, person: Person): Roster {
  const avatar =
    person.seat === null ? person.avatar : spareAvatar(withoutPerson(roster, person.id), person.seat, person.avatar)
  const people = personWithId(roster, person.id) ? roster.people : [...roster.people, person]
  return {
    ...withoutBot(roster, person.seat),
    people: people.map((other) => {
      if (other.id === person.id) return { ...person, avatar }
      return other.seat === person.seat ? { ...other, seat: null } : other
    }),
  }
}

export function withBot(roster: Roster, seat: Seat, level: BotLevel): Roster {
  const avatar = botAt(roster, seat)?.avatar ?? spareAvatar(roster, seat)
  return { ...roster, bots: [...withoutBot(roster, seat).bots, { seat, level, avatar }] }
}

/** Fits everyone into fewer seats, people before bots. Null if the people alone are too many. */
export function squeezed(roster: Roster, seats: number): Roster | null {
  const seated = roster.people.filter((person) => person.seat !== null)
  if (seated.length > seats) return null
  const bots = roster.bots.filter((bot) => !personAt(roster, bot.seat)).slice(0, seats - seated.length)
  return {
    ...roster,
    people: roster.people.map((person) =>
      person.seat === null ? person : { ...person, seat: seated.indexOf(person) },
    ),
    bots: bots.map((bot, index) => ({ ...bot, seat: seated.length + index })),
  }
}
