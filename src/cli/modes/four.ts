import { at, deliveredIn, isMissionComplete, MODES, rankLabel, ROUNDS_A_LAP, type FourRecord } from '../../game'
import { faces, type Narrator } from '../replay-story'
import { AGENT_VOTES_RIGHT, share } from '../simulate-measure'
import { counted } from '../wording'
import type { ModeCommands } from './commands'

const FATES = {
  through: 'gets through',
  again: 'gets through',
  swallowed: 'lost to the chameleon',
  decoy: 'lost to the chameleon',
  noKey: 'a safe card',
}

function story(record: FourRecord, narrator: Narrator): string[][] {
  const seats = record.roles.map((role, seat) => {
    const mission = at(record.missions, seat)
    return `${narrator.name(seat)}: ${role}, mission ${mission === 1 ? 'A' : mission}, dealt ${faces(at(record.hands, seat))}`
  })
  const fates = MODES.four.fates(record)
  const rounds = record.passes.flatMap((pass, round) => {
    const report = record.reports[(round + 1) / ROUNDS_A_LAP - 1]
    const told = narrator.pass(pass, round, FATES[fates[round] ?? 'noKey'])
    return report === undefined ? told : [...told, `HQ reports ${counted(report, 'keyword', 'keywords')} delivered.`]
  })
  const delivered = deliveredIn(record).map(rankLabel).join(', ') || 'nothing'
  const outcome = `Mission ${isMissionComplete(record) ? 'complete' : 'failed'}. Delivered: ${delivered}.`
  return [[`Keywords: ${faces(record.keywords)}`, ...seats], rounds, [...narrator.votes(record.votes), outcome]]
}

export const four: ModeCommands<FourRecord> = {
  title: 'Four',
  story,
  measures: () => [
    share('missionsCompleted', 'Missions completed', (record) => Number(isMissionComplete(record))),
    AGENT_VOTES_RIGHT,
  ],
}
