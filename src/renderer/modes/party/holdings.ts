import { computed } from 'vue'
import { emptySlots, passesIn, type PartyView, type Rank, type Seat } from '../../../game'
import { useTable } from '../../stores/table'

/** Which of the missing keywords each seat last said that it holds, since this dispatch was dealt. */
export function useHoldings(game: () => PartyView) {
  const table = useTable()
  return computed(() => {
    const { dispatches, keywords, passes } = game()
    const made = passesIn(game(), dispatches.length - 1)
    const dealtAt = 2 * (passes.length - made.length)
    const missing = emptySlots(keywords, made)
    const holdings = new Map<Seat, Rank[]>()
    for (const { match, gameNumber, step, seat, speech } of table.talk) {
      const sinceDeal = match === table.match?.id && gameNumber === table.match.gameNumber && step >= dealtAt
      if (!sinceDeal || seat === null || typeof speech === 'string') continue
      if (!['hold', 'holdNone', 'passToMe'].includes(speech.key)) continue
      holdings.set(
        seat,
        missing.filter((rank) => speech.ranks?.includes(rank)),
      )
    }
    return holdings
  })
}
