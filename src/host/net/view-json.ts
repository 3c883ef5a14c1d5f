// Most of a view is the same for every window, so that part is written as JSON once and joined to each window's own.
import type { MatchView, TableView } from '../../protocol'

/** More than a seat's secrets ever take. */
const SECRETS_BYTES = 512

export interface Written {
  json: string
  /** A sealed frame still shows its length, and "chameleon" is longer than "agent". So many bytes even that out. */
  filler: number
}

export const NO_MATCH: Written = { json: 'null', filler: 0 }

type OwnOfTable = Pick<TableView, 'you' | 'knocking'>
export type CommonOfTable = Omit<TableView, keyof OwnOfTable | 'match'>

/** `game` must be the last field, and the seat's secrets in `you` the last of that. */
type OwnOfMatch = Pick<MatchView, 'guess'> & { game: { you: object | null } }
export type CommonOfMatch = Omit<MatchView, keyof OwnOfMatch>

/** The rest of an object that has been begun: more fields, and the closing brace. */
const ending = (fields: object) => `,${JSON.stringify(fields).slice(1)}`

export function matchWriter(match: CommonOfMatch, game: object): (own: OwnOfMatch) => Written {
  const rest = ending(game) + ending(match)
  return (own) => {
    const begun = JSON.stringify(own).slice(0, -'}}'.length)
    const secretsLength = begun.length - begun.lastIndexOf('"you":')
    return { json: begun + rest, filler: own.game.you ? Math.max(0, SECRETS_BYTES - secretsLength) : 0 }
  }
}

export function tableWriter(table: CommonOfTable): (own: OwnOfTable, match: Written) => Written {
  const rest = ending(table)
  return (own, { json, filler }) => ({ json: `${JSON.stringify(own).slice(0, -1)},"match":${json}${rest}`, filler })
}
