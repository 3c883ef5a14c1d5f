import { z } from 'zod'
import type { Fault, Result } from '../game'
import { bySeat, Count, ModeSchema, RecordSchema, RulesSchema, SeatNumber, Text } from './game-schemas'
import { AVATARS } from './limits'
import type { ControlRefusal } from './refusals'
import { Address, BotLevelSchema, Id, Profile, Reach } from './table-view'

export const Player = Profile.extend({ bot: BotLevelSchema.nullable() })
export type Player = z.infer<typeof Player>

/** A game record as the app exports it: with who played. */
export const NamedRecord = RecordSchema.extend({ players: bySeat(Player).optional().catch(undefined) })
export type NamedRecord = z.infer<typeof NamedRecord>

/** Why a file of records is refused. `game` counts from 1. */
export type RecordsFault =
  | { kind: 'empty' }
  | { kind: 'not-json' | 'newer-format'; game: number }
  | { kind: 'bad-field'; game: number; path: string }
  | { kind: 'against-rules'; game: number; fault: Fault }

const Figures = z.object({ games: Count, points: Count, wins: Count })

export const MatchSummary = z.object({
  id: Id,
  /** Null for imported records. */
  table: Id.nullable(),
  reach: Reach,
  /** When it began, or was imported, in milliseconds since 1970. */
  at: Count,
  mode: ModeSchema,
  rules: RulesSchema,
  status: z.enum(['unfinished', 'finished', 'abandoned', 'imported']),
  games: Count,
  winners: bySeat(SeatNumber),
  /** By seat. A game is won when it scores more than the other side. */
  players: bySeat(Player.extend({ total: Count, agent: Figures, chameleon: Figures })),
})
export type MatchSummary = z.infer<typeof MatchSummary>

/** Why a table cannot save, and so is paused. 'taken': another copy of the app is writing its journal. */
export const SAVE_FAULTS = ['disk-full', 'no-permission', 'taken', 'failed'] as const
export type SaveFault = (typeof SAVE_FAULTS)[number]

/** A stored file that is left untouched because it cannot be read. */
export interface UnreadableFile {
  file: string
  problem: 'damaged' | 'newer-format'
}

/** What a table says of itself over mDNS. */
export const Advert = z.object({
  table: Id,
  protocol: z.coerce.number().int(),
  /** The table's title, or else its host's name, which may be empty. */
  name: Text.default(''),
  avatar: z.enum(AVATARS).catch(AVATARS[0]),
  mode: ModeSchema,
  free: z.coerce.number().pipe(Count.max(99)),
  state: z.enum(['lobby', 'playing']).catch('playing'),
})
export type Advert = z.infer<typeof Advert>

export const NearbyTable = Advert.extend({ addresses: z.array(Address) })
export type NearbyTable = z.infer<typeof NearbyTable>

export const CONTROL_CALLS = {
  nearby: z.object({}),
  overview: z.object({}),
  host: z.object({ reach: Reach, mode: ModeSchema }),
  resume: z.object({ table: Id }),
  close: z.object({ table: Id }),
  windows: z.object({ table: Id, count: Count.min(1).max(7), watch: z.boolean() }),
  history: z.object({}),
  records: z.object({ match: Id }),
  delete: z.object({ match: Id }),
  import: z.object({ text: z.string() }),
}

export type ControlCall = keyof typeof CONTROL_CALLS
export type ControlInput<Call extends ControlCall> = z.infer<(typeof CONTROL_CALLS)[Call]>

/** `links` are windows left for the page to open; the desktop app opens them itself and leaves none. */
export interface ControlOutputs {
  /** `network`: 'none' without an address, 'blocked' when mDNS cannot be used. */
  nearby: { tables: NearbyTable[]; network: 'ok' | 'none' | 'blocked' }
  overview: {
    open: { table: string; reach: Reach; mode: Advert['mode']; playing: boolean }[]
    unfinished: MatchSummary[]
    unreadable: UnreadableFile[]
  }
  host: { table: string; token: string }
  /** Enters a table, open or stored, with a window for each absent player of this computer. */
  resume: { table: string; token: string; links: string[] }
  close: null
  windows: { links: string[] }
  /** Newest first. */
  history: { matches: MatchSummary[]; unreadable: UnreadableFile[] }
  /** Finished games only. */
  records: NamedRecord[]
  delete: null
  import: Result<MatchSummary, RecordsFault>
}

export type ControlAnswer<Call extends ControlCall> = Result<ControlOutputs[Call], ControlRefusal>
