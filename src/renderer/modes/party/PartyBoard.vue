<script setup lang="ts">
import { computed } from 'vue'
import { passesIn, type PartyView } from '../../../game'
import { useTable } from '../../stores/table'
import { t } from '../../words'
import DispatchSlots from './DispatchSlots.vue'
import GameEvidence from './GameEvidence.vue'
import LatestClaim from './LatestClaim.vue'
import ScoreBoard from './ScoreBoard.vue'

/** Party on the big screen. */
const props = defineProps<{ game: PartyView }>()
const table = useTable()
const passes = computed(() => passesIn(props.game, props.game.dispatches.length - 1))
const latest = computed(() => passes.value.at(-1))
</script>

<template>
  <div class="board">
    <ScoreBoard class="tally" :game :faces="table.faces" />
    <GameEvidence v-if="game.phase === 'decide'" class="evidence" :game :faces="table.faces" data-entrance="rise" />
    <template v-else>
      <DispatchSlots
        :key="game.dispatches.length"
        class="slots"
        :keywords="game.keywords"
        :passes
        :faces="table.faces"
      />
      <LatestClaim
        v-if="latest"
        :key="passes.length"
        class="aside"
        :pass="latest"
        :faces="table.faces"
        data-entrance="pop"
      />
      <p v-else class="aside aim">{{ t('party.aim') }}</p>
    </template>
  </div>
</template>

<style scoped>
.board {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 2em;
}

.board > .tally {
  flex: none;
  flex-direction: column;
  width: 11em;
}

.tally :deep(li) {
  justify-content: start;
  gap: 0.5em;
  padding-inline: 0.7em;
}

.board > .slots {
  --card: calc(9.6 * var(--unit));
  flex: none;
  text-align: start;
}

.aside {
  flex: none;
  width: 13em;
}

.aim {
  color: var(--text-soft);
}

.evidence {
  font-size: 1.15em;
}
</style>
