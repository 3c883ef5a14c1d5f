// Most of a view is the same for every window, so that part is written as JSON once and joined to each window's own.
import type { MatchView, TableView } from '../../protocol'

/** More than a seat's secrets ever add to an onlooker's view. */
const SECRETS_BYTES = 512

export interface Written {
  json: string
  /** A sealed frame still shows its length, and "chameleon" is longer than "agent". So many bytes even that out. */
  filler: number
}

export const NO_MATCH: Written = { json: 'null', filler: 0 }

type OwnOfTable = Pick<TableView, 'you' | 'knocking'>
export type CommonOfTable = Omit<TableView, keyof OwnOfTable | 'match'>

export type CommonOfMatch = Omit<MatchView, 'guess' | 'game'>

/** The rest of an object that has been begun: more fields, and the closing brace. */
const ending = (fields: object) => `,${JSON.stringify(fields).slice(1)}`

/** A match and its game, both left open for more fields. */
const beginning = (guess: MatchView['guess'], game: object) => JSON.stringify({ guess, game }).slice(0, -'}}'.length)

/** `game` is the part that all share, and `onlooker` the rest of it for someone who knows no secret. */
export function matchWriter(match: CommonOfMatch, game: object, onlooker: object) {
  const rest = ending(game) + ending(match)
  const evenLength = beginning(null, onlooker).length + SECRETS_BYTES
  return (guess: MatchView['guess'], own: object): Written => {
    const begun = beginning(guess, own)
    return { json: begun + rest, filler: Math.max(0, evenLength - begun.length) }
  }
}

export function tableWriter(table: CommonOfTable): (own: OwnOfTable, match: Written) => Written {
  const rest = ending(table)
  return (own, { json, filler }) => ({ json: `${JSON.stringify(own).slice(0, -1)},"match":${json}${rest}`, filler })
}
