import { deliveredIn, KEYWORD_COUNT, opponent, type GameRecord, type GameView, type Seat } from '../../game'
import type { Course } from '../table/laps'
import { faceAt, t, type Face } from '../words'

export type GameResult = NonNullable<GameView['result']>

export function courseOf({ mode, keywords, passes, reports = [] }: GameRecord): Course {
  return { mode, keywords, reports, rounds: passes.length }
}

/** Who was what, and in Four how the mission went. */
export function outcomeOf(record: GameRecord, faces: readonly Face[]): { headline: string; detail: string } {
  const chameleons = record.roles.flatMap((role, seat) => (role === 'chameleon' ? [faceAt(faces, seat).name] : []))
  const [name] = chameleons
  const alike = t(name === undefined ? 'reveal.twoAgents' : 'reveal.bothChameleons')
  const headline = name !== undefined && chameleons.length === 1 ? t('reveal.chameleonWas', { name }) : alike
  if (record.mode === 'duel') return { headline, detail: '' }
  const n = deliveredIn(record).length
  return { headline, detail: t(n === KEYWORD_COUNT ? 'reveal.complete' : 'reveal.failed', { n }) }
}

export function decisionOf({ votes, calls }: GameRecord, seat: Seat, faces: readonly Face[]): string {
  const call = calls?.[seat]
  if (!call) return t('reveal.votedFor', { name: faceAt(faces, votes?.[seat]).name })
  const verdict = t(`reveal.called.${call.verdict}`, { name: faceAt(faces, opponent(seat)).name })
  return `${t(`reveal.claimed.${call.role}`)} · ${verdict}`
}

/** Whether a seat read the table right. Null for the chameleon of Four, whose vote is only a show. */
export function wasRight({ roles, votes, calls }: GameRecord, seat: Seat): boolean | null {
  if (calls) return (calls[seat]?.verdict === 'accuse') === (roles[opponent(seat)] === 'chameleon')
  return roles[seat] === 'chameleon' ? null : votes?.[seat] === roles.indexOf('chameleon')
}

function whyNothing(record: GameRecord, seat: Seat): string {
  if (record.calls) return t('reveal.noPoints')
  const right = wasRight(record, seat)
  return t(`reveal.nothing.${right === null ? 'outplayed' : right ? 'failedAllTheSame' : 'failed'}`)
}

export function reasonsFor({ awards, record }: GameResult, seat: Seat): string {
  const own = awards.filter((award) => award.seat === seat)
  const reasons = own.map(({ reason, points }) => t(`reveal.reason.${reason}`) + (own.length > 1 ? ` +${points}` : ''))
  return reasons.join(' · ') || whyNothing(record, seat)
}

export const scoreLines = (result: GameResult, faces: readonly Face[]) =>
  result.record.points.map((n, seat) => `${faceAt(faces, seat).name}: ${t('common.points', { n })}`)
