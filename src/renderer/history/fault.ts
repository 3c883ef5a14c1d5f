import type { RecordsFault } from '../../protocol'
import { t } from '../words'

/** Why a file of records was refused, naming its first fault. */
export function faultText(refusal: RecordsFault): string {
  if (refusal.kind !== 'against-rules') return t(`history.fault.${refusal.kind}`, { ...refusal })
  const { field, index, reason } = refusal.fault
  const where = t(`history.where.${field}`)
  const isOwn =
    reason === 'impossible' || reason === 'wrong-route' || reason === 'must-lie' || reason === 'must-tell-truth'
  return t('history.fault.against-rules', {
    game: refusal.game,
    where: index === undefined ? where : t('history.nth', { where, n: index + 1 }),
    why: t(isOwn ? `history.${reason}` : `refusal.${reason}`),
  })
}
