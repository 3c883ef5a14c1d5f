import { isFalseClaim, rankLabel, type DispatchView, type Ending, type PartyPassView, type Rank } from '../../../game'
import type { Card, Route } from '../../../game'
import { cardName, faceAt, t, type Face } from '../../words'

/** What a sentence about a pass may name. */
export function namesIn(pass: Partial<Route> & { card?: Card | null; claim?: Rank }, faces: readonly Face[]) {
  return {
    from: faceAt(faces, pass.from).name,
    to: faceAt(faces, pass.to).name,
    card: pass.card ? t('card.the', { card: cardName(pass.card) }) : '',
    rank: pass.claim ? rankLabel(pass.claim) : '',
  }
}

export const claimWords = (claim: Rank | undefined) =>
  claim ? t('party.claim', { rank: rankLabel(claim) }) : t('party.smoke')

export const passWords = (pass: PartyPassView, faces: readonly Face[]) =>
  t(pass.claim ? 'party.pass.claimed' : 'party.pass.smoke', namesIn(pass, faces))

export function stanceWords(pass: PartyPassView, faces: readonly Face[]): string {
  if (!pass.stance) return ''
  if (pass.stance === 'agree') return t('party.pass.filled', namesIn(pass, faces))
  return t(isFalseClaim(pass) ? 'party.pass.caught' : 'party.pass.burnt', namesIn(pass, faces))
}

/** A dispatch that is sent but not yet reported on is `held`. */
export const fateOfDispatch = ({ ending, report }: DispatchView): Ending | 'held' | null =>
  ending === 'sent' && report === null ? 'held' : ending

export function endingWords(dispatch: DispatchView): string {
  const fate = fateOfDispatch(dispatch)
  return fate ? t(`party.ending.${fate}`, { n: dispatch.report ?? 0 }) : ''
}

/** How a dispatch ended and who took it, in a sentence or two. */
export function resultWords(dispatch: DispatchView, index: number): string {
  const ending = endingWords(dispatch)
  if (!dispatch.winner) return ending
  return t('party.pass.ending', { n: index + 1, ending, takes: t(`party.takes.${dispatch.winner}`) })
}
