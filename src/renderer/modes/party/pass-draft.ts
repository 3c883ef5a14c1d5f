import { computed } from 'vue'
import { at, emptySlots, passesIn, type PartyView, type Rank } from '../../../game'
import { useDrafts } from '../../stores/drafts'
import { useSecrets } from '../../stores/secrets'
import { useEnding } from './ending'

export const SMOKE = 'smoke'

/** The pass that this player is putting together. Nothing here depends on their role. */
export function usePassDraft(game: () => PartyView) {
  const drafts = useDrafts()
  const secrets = useSecrets()
  const ending = useEnding()

  const legal = computed(() => {
    const move = game().you?.legal
    return move?.type === 'pass' && ending.onShow === null ? move : null
  })
  const receiver = computed(() => {
    if (!legal.value) return null
    return legal.value.receivers.length === 1 ? at(legal.value.receivers, 0) : (drafts.move.to ?? null)
  })
  const slots = computed(() => emptySlots(game().keywords, passesIn(game(), game().dispatches.length - 1)))
  /** A keyword's rank or `SMOKE`. It is covered with the hand. */
  const claim = computed(() => (legal.value && secrets.handOpen ? drafts.move.claim : null))

  function name(rank: Rank) {
    if (legal.value && slots.value.includes(rank)) drafts.choose({ claim: rank })
  }

  return { legal, receiver, slots, claim, name }
}
