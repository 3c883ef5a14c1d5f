import { at, deliveredIn, getsThrough, isKeyCard, isLie, KEYWORD_COUNT, opponent, rankLabel, rankOf } from '../game'
import { ROUNDS_A_LAP, suitOf, type Card, type RecordedPass, type Seat } from '../game'
import { cleanText, type NamedRecord } from '../host'
import { counted, titleOf } from './wording'

const PIPS = { S: '♠', H: '♥', D: '♦', C: '♣' }
const STANCES = { agree: 'agrees', disagree: 'disagrees', silent: 'stays silent' }

const face = (card: Card) => rankLabel(rankOf(card)) + PIPS[suitOf(card)]

/** The seat number stays beside a name: stock signals use it, and two players may share a name. */
function nameOf({ players }: NamedRecord, seat: Seat): string {
  const name = cleanText(players?.[seat]?.name ?? '')
  return name ? `${name} (seat ${seat})` : `Seat ${seat}`
}

function tellDeal(record: NamedRecord): string[] {
  const seats = record.roles.map((role, seat) => {
    const mission = record.missions?.[seat]
    const holding = mission ? `, mission ${mission === 1 ? 'A' : mission}` : ''
    return `${nameOf(record, seat)}: ${role}${holding}, dealt ${at(record.hands, seat).map(face).join(' ')}`
  })
  return [`Keywords: ${record.keywords.map(face).join(' ')}`, ...seats]
}

function fateOf({ mode, keywords, roles }: NamedRecord, pass: RecordedPass): string {
  if (pass.claim) return `claimed as ${pass.claim}, ${isLie(pass, keywords) ? 'a lie' : 'true'}`
  if (!isKeyCard(pass.card, keywords)) return 'a safe card'
  if (mode === 'duel') return 'a key card'
  return getsThrough(pass, keywords, roles.indexOf('chameleon')) ? 'gets through' : 'lost to the chameleon'
}

function tellRounds(record: NamedRecord): string[] {
  return record.passes.flatMap((pass, round) => {
    const [courier, receiver] = [nameOf(record, pass.from), nameOf(record, pass.to)]
    const signal = cleanText(pass.signal)
    const report = record.reports?.[(round + 1) / ROUNDS_A_LAP - 1]
    return [
      `${round + 1}. ${courier} → ${receiver}: ${face(pass.card)}, ${fateOf(record, pass)}`,
      `   ${signal ? `"${signal}" ` : ''}${receiver} ${STANCES[pass.stance]}.`,
      ...(report === undefined ? [] : [`HQ reports ${counted(report, 'keyword', 'keywords')} delivered.`]),
    ]
  })
}

function tellVotes(record: NamedRecord, votes: Seat[]): string[] {
  const ranks = deliveredIn(record)
  const outcome = ranks.length === KEYWORD_COUNT ? 'complete' : 'failed'
  return [
    ...votes.map((target, seat) => `${nameOf(record, seat)} votes for ${nameOf(record, target)}.`),
    `Mission ${outcome}. Delivered: ${ranks.map(rankLabel).join(', ') || 'nothing'}.`,
  ]
}

function tellCalls(record: NamedRecord): string[] {
  return (record.calls ?? []).map(({ role, verdict }, seat) => {
    const claimed = role === 'agent' ? 'an agent' : 'a chameleon'
    return `${nameOf(record, seat)} claims to be ${claimed} and ${verdict}s ${nameOf(record, opponent(seat))}.`
  })
}

/** A checked record, told with every card and role open. */
export function tellGame(record: NamedRecord): string {
  const points = record.points.map((scored, seat) => `${nameOf(record, seat)}: ${counted(scored, 'point', 'points')}`)
  const ending = record.votes ? tellVotes(record, record.votes) : tellCalls(record)
  const parts = [[titleOf(record), ...tellDeal(record)], tellRounds(record), ending, points]
  return parts.map((lines) => lines.join('\n')).join('\n\n')
}
