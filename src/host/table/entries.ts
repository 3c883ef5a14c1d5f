import { z } from 'zod'
import { ActionSchema, BotLevelSchema, Count, DealSchema, Id, Profile, Reach } from '../../protocol'
import { SeatNumber, Settings, TalkLine, Text, Token } from '../../protocol'

// The lines of a journal. What users have stored must open for ever: see docs/journal.md before changing one.
export const JOURNAL_FORMAT = 1

const Person = Profile.extend({ id: Id, token: Token, host: z.boolean(), seat: SeatNumber.nullable() })
export type Person = z.infer<typeof Person>

const Bot = z.object({ seat: SeatNumber, level: BotLevelSchema, avatar: Profile.shape.avatar })
export type Bot = z.infer<typeof Bot>

/** Who is at the table. A bot in a person's seat is standing in for them. */
const Roster = z.object({ invite: Id, people: z.array(Person), bots: z.array(Bot) })
export type Roster = z.infer<typeof Roster>

/** Names the request that caused an entry, so that a resend is known even after a restart. */
const caused = z.object({ request: z.string().optional() })

export const MatchEntry = caused.extend({
  format: z.literal(JOURNAL_FORMAT),
  type: z.literal('match'),
  table: z.object({ id: Id, title: Text, reach: Reach }),
  number: Count,
  at: Count,
  settings: Settings,
  roster: Roster,
  deal: DealSchema,
})
export type MatchEntry = z.infer<typeof MatchEntry>

export const LaterEntry = z.discriminatedUnion('type', [
  caused.extend({ type: z.literal('deal'), deal: DealSchema }),
  caused.extend({ type: z.literal('move'), seat: SeatNumber, action: ActionSchema }),
  caused.extend({ type: z.literal('talk'), line: TalkLine }),
  caused.extend({ type: z.literal('roster'), roster: Roster }),
  caused.extend({ type: z.literal('lobby'), settings: Settings, roster: Roster }),
])

export type Entry = MatchEntry | z.infer<typeof LaterEntry>
