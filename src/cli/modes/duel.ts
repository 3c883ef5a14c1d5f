import { at, hasClaims, isKeyCard, isLie, opponent, range, seatsWith } from '../../game'
import type { DuelRecord, RecordedPass } from '../../game'
import { faces, type Narrator } from '../replay-story'
import { meanOf, share } from '../simulate-measure'
import type { ModeCommands } from './commands'

function fateOf(pass: RecordedPass, { keywords }: DuelRecord): string {
  if (pass.claim) return `claimed as ${pass.claim}, ${isLie(pass, keywords) ? 'a lie' : 'true'}`
  return isKeyCard(pass.card, keywords) ? 'a key card' : 'a safe card'
}

function story(record: DuelRecord, { name, pass }: Narrator): string[][] {
  const seats = record.roles.map((role, seat) => `${name(seat)}: ${role}, dealt ${faces(at(record.hands, seat))}`)
  const rounds = record.passes.flatMap((made, round) => pass(made, round, fateOf(made, record)))
  const calls = record.calls.map(({ role, verdict }, seat) => {
    const claimed = role === 'agent' ? 'an agent' : 'a chameleon'
    return `${name(seat)} claims to be ${claimed} and ${verdict}s ${name(opponent(seat))}.`
  })
  return [[`Keywords: ${faces(record.keywords)}`, ...seats], rounds, calls]
}

const VERDICTS_RIGHT = share<DuelRecord>('verdictsRight', 'Verdicts right', ({ calls, roles }) =>
  meanOf(
    range(roles.length),
    (seat) => (calls[seat]?.verdict === 'accuse') === (roles[opponent(seat)] === 'chameleon'),
  ),
)

const CAUGHT = share<DuelRecord>('chameleonsCaught', 'Chameleons caught lying', ({ roles, passes, keywords }) =>
  meanOf(seatsWith('chameleon', roles), (seat) =>
    passes.some((pass) => pass.from === seat && pass.stance === 'disagree' && isLie(pass, keywords)),
  ),
)

export const duel: ModeCommands<DuelRecord> = {
  title: 'Duel',
  story,
  measures: (rules) => (hasClaims(rules) ? [VERDICTS_RIGHT, CAUGHT] : [VERDICTS_RIGHT]),
}
