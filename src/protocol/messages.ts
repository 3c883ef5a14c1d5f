import { z } from 'zod'
import { ActionSchema, Count, SeatNumber, SpeechSchema } from './game-schemas'
import { LIMITS } from './limits'
import { FAREWELLS, REFUSALS } from './refusals'
import { BotLevelSchema, Id, Profile, Settings, TableView, TalkLine, Token } from './table-view'

const message = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape })

/** Enough of a hello from any version to tell it that the versions differ. */
export const AnyHello = message('hello', { protocol: z.number() })

export const Hello = AnyHello.extend({
  /** Made up by the window, and its only proof of who it is. */
  token: Token,
  /** Tokens that closed windows of this browser held, so that a reopened one gets its seat back. */
  former: z.array(Token).max(8).default([]),
  invite: z.string().max(64).optional(),
  profile: Profile,
  /** Wants no seat. */
  watch: z.boolean().default(false),
})
export type Hello = z.infer<typeof Hello>

const PlayerIntent = z.discriminatedUnion('type', [
  message('act', { step: Id, action: ActionSchema }),
  /** Ready for the next game, which is dealt when every player who is here has said so. */
  message('next', { step: Id }),
  message('say', { speech: SpeechSchema }),
  message('profile', { profile: Profile }),
  /** In the lobby: take a free seat, or with null only watch. */
  message('sit', { seat: SeatNumber.nullable() }),
  message('leave', {}),
])
export type PlayerIntent = z.infer<typeof PlayerIntent>

export const HostIntent = z.discriminatedUnion('type', [
  message('settings', { settings: Settings }),
  /** Seats a bot in a free seat or an absent player's, or changes a bot's level. Null sends it away. */
  message('bot', { seat: SeatNumber, level: BotLevelSchema.nullable() }),
  message('admit', { person: Id }),
  /** Turns away someone who knocks, or removes someone who is in. */
  message('remove', { person: Id }),
  /** Gives an onlooker a seat that is free, a bot's or an absent player's. */
  message('hand-over', { seat: SeatNumber, person: Id }),
  /** Starts a match from the lobby, or a rematch. */
  message('start', {}),
  /** Deals the next game without waiting for everyone. */
  message('deal', { step: Id }),
  /** Back to the lobby, ending the match if it is not over. */
  message('lobby', {}),
  /** Sends everyone home. An unfinished match can be resumed. */
  message('close', {}),
])
export type HostIntent = z.infer<typeof HostIntent>

export type Intent = PlayerIntent | HostIntent

/** Enough of any request to refuse it by its id. */
export const AnyRequest = z.object({ id: Id })

/** A window resends a request under the same id until it is answered. */
export const Request = AnyRequest.extend({
  type: z.literal('request'),
  intent: z.discriminatedUnion('type', [...PlayerIntent.options, ...HostIntent.options]),
})
export type Request = z.infer<typeof Request>

export const ClientMessage = z.discriminatedUnion('type', [Hello, Request])
export type ClientMessage = z.input<typeof ClientMessage>

export const HostMessage = z.discriminatedUnion('type', [
  /** The host has been asked. `staleInvite`: the invitation shown is no longer valid. */
  message('knocking', { table: Id, staleInvite: z.boolean() }),
  /** Every former token is in use. Say hello again with one of them, or with none for a new seat. */
  message('choose', { players: z.array(Profile.extend({ token: Token })).max(8) }),
  message('welcome', { token: Token, view: TableView, talk: z.array(TalkLine).max(LIMITS.talkKept) }),
  message('view', { view: TableView }),
  message('talk', { line: TalkLine }),
  message('answer', { id: Id.nullable(), refusal: z.enum(REFUSALS).nullable() }),
  message('beat', {}),
  message('bye', { reason: z.enum(FAREWELLS), protocol: Count.optional() }),
])
export type HostMessage = z.infer<typeof HostMessage>

/** JSON text as a value, or undefined, which every schema here refuses. */
export function readJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
