<script setup lang="ts">
import { computed } from 'vue'
import { rankLabel, type Rank } from '../../../game'
import { t } from '../../words'

/** The keywords that a player says they hold, as a small speech bubble. */
const props = defineProps<{ ranks: readonly Rank[] | undefined }>()
const listed = computed(() => props.ranks?.map(rankLabel).join(' '))
</script>

<template>
  <b v-if="listed" class="holding" role="img" :aria-label="t('party.holds', { ranks: listed })">{{ listed }}</b>
</template>

<style scoped>
.holding {
  padding: 0.1em 0.3em;
  border-radius: 0.5em 0.5em 0.5em 0.1em;
  background: var(--ivory);
  box-shadow: var(--shadow-card);
  color: var(--ink);
  font-size: max(0.62rem, 0.8em);
  line-height: 1;
  white-space: nowrap;
  pointer-events: none;
}
</style>
