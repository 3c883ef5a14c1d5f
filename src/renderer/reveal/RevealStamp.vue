<script setup lang="ts">
import { computed } from 'vue'
import { at, deliveredIn, KEYWORD_COUNT, type GameRecord } from '../../game'
import { useTable } from '../stores/table'
import { t } from '../words'

const props = defineProps<{ record: GameRecord; missionShown: boolean; scoreShown: boolean }>()
const table = useTable()

const delivered = computed(() => deliveredIn(props.record).length)
const own = computed(() => {
  if (table.seat === null) return null
  const { points } = props.record
  const n = at(points, table.seat)
  if (Math.min(...points) === Math.max(...points)) return { text: t('reveal.level', { n }), won: false }
  const won = n > Math.min(...points)
  return { text: t(won ? 'reveal.youWin' : 'reveal.youLose', { n }), won }
})
</script>

<template>
  <p class="stamps row wrap centred">
    <b v-if="record.votes" class="mission" :class="{ failed: delivered < KEYWORD_COUNT, veiled: !missionShown }">
      {{ t(delivered < KEYWORD_COUNT ? 'reveal.failedStamp' : 'reveal.completeStamp') }} {{ delivered }}/{{
        KEYWORD_COUNT
      }}
    </b>
    <b v-if="own" :class="{ won: own.won, veiled: !scoreShown }" data-own-result>{{ own.text }}</b>
  </p>
</template>

<style scoped>
.stamps {
  gap: var(--space-1) 1em;
  font-size: clamp(var(--text-small), min(4vw, 3dvh), var(--text-title));
}

b {
  transition:
    opacity var(--calm),
    scale var(--calm) var(--ease);
}

.mission {
  padding: 0.1em 0.6em;
  border: 0.2em double currentColor;
  outline: 0.15em solid var(--ivory);
  background: var(--ivory);
  color: var(--felt-lit);
  rotate: -2deg;
  text-transform: uppercase;
}

.failed {
  color: var(--ink-red);
}

.won {
  color: var(--brass-bright);
  text-shadow: 0 0 1em var(--brass-deep);
}

.veiled {
  visibility: hidden;
  opacity: 0;
  scale: 1.25;
}
</style>
