import { isKeyCard, KEYWORD_COUNT, rankOf, type Card, type Rank } from '../cards'
import type { Role, Route, Seat } from '../types'
import { ROUNDS_A_LAP } from './rules'

type Carried = Route & { card: Card }

interface Mission {
  keywords: readonly Card[]
  roles: readonly Role[]
  passes: readonly Carried[]
}

export const avoids = ({ from, to }: Route, chameleon: Seat) => from !== chameleon && to !== chameleon

export const getsThrough = (pass: Carried, keywords: readonly Card[], chameleon: Seat) =>
  avoids(pass, chameleon) && isKeyCard(pass.card, keywords)

/** The keywords that these passes deliver if `chameleon` is the chameleon. */
export function delivered(passes: readonly Carried[], keywords: readonly Card[], chameleon: Seat): Rank[] {
  const through = passes.filter((pass) => getsThrough(pass, keywords, chameleon))
  return [...new Set(through.map((pass) => rankOf(pass.card)))]
}

/** What HQ says after a lap, counted from 0, if `chameleon` is the chameleon. */
export const countAfter = (lap: number, { passes, keywords }: Omit<Mission, 'roles'>, chameleon: Seat) =>
  delivered(passes.slice(0, (lap + 1) * ROUNDS_A_LAP), keywords, chameleon).length

/** The keywords really delivered, in all or in the first `rounds`. */
export const deliveredIn = ({ passes, keywords, roles }: Mission, rounds = passes.length) =>
  delivered(passes.slice(0, rounds), keywords, roles.indexOf('chameleon'))

export const isMissionComplete = (mission: Mission) => deliveredIn(mission).length === KEYWORD_COUNT
