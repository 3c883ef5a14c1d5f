<script setup lang="ts">
import { onUnmounted, watch } from 'vue'
import type { Seat } from '../../game'
import UiIcon from '../art/UiIcon.vue'
import FaceBadge from '../parts/FaceBadge.vue'
import { useSpotlight } from '../stores/spotlight'
import { useTable } from '../stores/table'
import { faceAt, t } from '../words'
import { usePrivatePick } from './private-pick'

defineProps<{ targets: Seat[] }>()
const table = useTable()
const target = usePrivatePick<Seat>()

const spotlight = useSpotlight()
watch(target, (suspect) => {
  const passes = table.game?.passes ?? []
  spotlight.rounds = passes.flatMap(({ from, to }, round) => (from === suspect || to === suspect ? [round] : []))
})
onUnmounted(() => (spotlight.rounds = []))
</script>

<template>
  <div class="row targets" role="group" :aria-label="t('table.vote')">
    <button
      v-for="seat in targets"
      :key="seat"
      class="button grow"
      :data-target="seat"
      :aria-pressed="target === seat"
      @click="target = seat"
    >
      <FaceBadge :face="faceAt(table.faces, seat)" named />
    </button>
  </div>
  <button
    class="button primary"
    data-confirm
    :disabled="target === null || table.acting"
    @click="target !== null && table.act({ type: 'vote', target })"
  >
    <UiIcon name="lock" />{{ t('table.confirmVote') }}
  </button>
</template>

<style scoped>
.targets {
  align-items: stretch;
  gap: var(--space-1);
}

.targets .button {
  min-height: 2.75rem;
  padding: 0.1rem var(--space-1);
  font-size: 0.8125rem;
  overflow-wrap: anywhere;
}
</style>
