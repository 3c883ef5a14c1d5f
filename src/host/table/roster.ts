import { MODES, range, type BotLevel, type Seat } from '../../game'
import { AVATARS, type Avatar, type Player, type Profile } from '../../protocol'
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

function spareAvatar(roster: Roster, wanted: Avatar = AVATARS[0]): Avatar {
  const worn = [...roster.people.filter((person) => person.seat !== null), ...roster.bots].map(({ avatar }) => avatar)
  return [wanted, ...AVATARS].find((avatar) => !worn.includes(avatar)) ?? wanted
}

/** The nameless go by their avatar, so theirs must be one that nobody else wears. */
export function distinctProfile(roster: Roster, { name, avatar }: Profile): Profile {
  return { name, avatar: name ? avatar : spareAvatar(roster, avatar) }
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
  const people = personWithId(roster, person.id) ? roster.people : [...roster.people, person]
  return {
    ...withoutBot(roster, person.seat),
    people: people.map((other) => {
      if (other.id === person.id) return person
      return other.seat === person.seat ? { ...other, seat: null } : other
    }),
  }
}

export function withBot(roster: Roster, seat: Seat, level: BotLevel): Roster {
  const avatar = botAt(roster, seat)?.avatar ?? spareAvatar(roster)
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
