<script setup lang="ts">
import { computed } from 'vue'
import type { Card, PassView } from '../../game'
import { t } from '../words'
import { truthOf } from './truth'

const props = defineProps<{ pass: PassView; keywords: readonly Card[] }>()
const truth = computed(() => truthOf(props.pass, props.keywords))
</script>

<template>
  <b v-if="truth" class="truth" :class="{ lie: truth === 'lie' }">{{ t(`ledger.${truth}`) }}</b>
</template>

<style scoped>
.truth {
  display: inline-block;
  padding: 0 0.35em;
  border-radius: 0.2em;
  background: var(--good);
  color: var(--ink);
  font-size: 0.9em;
  text-transform: uppercase;
  white-space: nowrap;
}

.lie {
  background: var(--ink-red);
  color: var(--ivory);
}
</style>
