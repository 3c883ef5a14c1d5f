import { z } from 'zod'
import { BOT_LEVELS, MODES } from '../game'
import { bySeat, Count, GameViewSchema, ModeSchema, RulesSchema, SeatNumber } from './game-schemas'
import { SpeechSchema, StandingsSchema, Text } from './game-schemas'
import { AVATARS, LIMITS, TURN_TIMERS } from './limits'
import { cleanName } from './text'

export const Id = z.string().regex(/^[\w-]{1,64}$/)
export const Token = z.string().regex(/^[\w-]{20,64}$/)
export const Address = z.string().regex(/^[a-z\d.-]{1,253}:\d{1,5}$/)
export const BotLevelSchema = z.enum(BOT_LEVELS)

export const Reach = z.enum(['lan', 'local'])
export type Reach = z.infer<typeof Reach>

/** An empty name means "call me by my avatar". */
export const Profile = z.object({
  name: z.string().max(LIMITS.frameBytes).overwrite(cleanName),
  avatar: z.enum(AVATARS),
})
export type Profile = z.infer<typeof Profile>

export const Settings = z
  .object({ mode: ModeSchema, rules: RulesSchema, length: Count, timer: z.literal(TURN_TIMERS) })
  .refine(({ mode, length }) => length >= MODES[mode].length.min && length <= MODES[mode].length.max)
export type Settings = z.infer<typeof Settings>

const Visitor = Profile.extend({ person: Id })

/** With both `person` and `bot`, the bot stands in until the person is back. */
export const SeatView = Profile.extend({
  person: Id.nullable(),
  bot: BotLevelSchema.nullable(),
  away: z.boolean(),
  /** Plays on the hosting computer. */
  host: z.boolean(),
  /** Has asked for the next game, or for a rematch. */
  ready: z.boolean(),
})
export type SeatView = z.infer<typeof SeatView>

export const MatchView = z.object({
  id: Id,
  /** Counts from 1. */
  gameNumber: Count,
  /** What an action or `next` must name. No two steps of a table are alike. */
  step: Id,
  game: GameViewSchema,
  standings: StandingsSchema,
  /** On the turn timer when this view was sent; null when none runs. */
  msLeft: Count.nullable(),
})
export type MatchView = z.infer<typeof MatchView>

export const TableView = z
  .object({
    id: Id,
    /** Given on the command line; otherwise empty, and the table goes by its host. */
    title: Text,
    reach: Reach,
    settings: Settings,
    you: z.object({
      person: Id,
      seat: SeatNumber.nullable(),
      /** On the hosting computer, so with the host's powers. */
      host: z.boolean(),
      /** Other players use this computer too, so secrets stay covered. */
      sharing: z.boolean(),
    }),
    seats: bySeat(SeatView.nullable()),
    onlookers: z.array(Visitor).max(LIMITS.onlookers * 2),
    /** Waiting for the host's tap. Empty for everyone else. */
    knocking: z.array(Visitor).max(LIMITS.knocking),
    /** For a LAN table, likeliest address first; no address while the computer has no network. */
    invitation: z.object({ code: Id, addresses: z.array(Address).max(64) }).nullable(),
    /** The journal cannot be written. Play goes on by itself once it can. */
    paused: z.boolean(),
    /** Null in the lobby. */
    match: MatchView.nullable(),
  })
export type TableView = z.infer<typeof TableView>

export const TalkLine = Profile.extend({
  id: Count,
  /** Null for a bot. */
  person: Id.nullable(),
  /** Null for an onlooker. */
  seat: SeatNumber.nullable(),
  /** The game (0 in the lobby) and its step when this was said. */
  gameNumber: Count,
  step: Count,
  speech: SpeechSchema,
})
export type TalkLine = z.infer<typeof TalkLine>
