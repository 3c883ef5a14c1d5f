<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import type { MatchView } from '../../protocol'
import UiIcon from '../art/UiIcon.vue'
import FaceBadge from '../parts/FaceBadge.vue'
import { catchFocus } from '../parts/focus'
import ScoreTable from '../room/ScoreTable.vue'
import { useTable } from '../stores/table'
import { faceAt, listOf, t } from '../words'

const props = defineProps<{ match: MatchView }>()
const emit = defineEmits<{ back: [] }>()
const table = useTable()
const heading = useTemplateRef('heading')

const winners = computed(() => props.match.standings.winners ?? [])
const best = computed(() => Math.max(...props.match.standings.totals))
const tieBroken = computed(
  () => props.match.standings.totals.filter((total) => total === best.value).length > winners.value.length,
)
const keen = computed(() => (table.view?.seats ?? []).flatMap((one, seat) => (one?.ready ? [seat] : [])))

const headline = computed(() => {
  const names = listOf(winners.value.map(table.nameAt))
  if (winners.value.length > 1) return t('end.share', { names })
  return winners.value[0] === table.seat ? t('end.youWin') : t('end.wins', { names })
})

onMounted(() => catchFocus(heading.value))
</script>

<template>
  <main class="end" data-match-end>
    <div class="result" tabindex="0" role="group" :aria-label="t('end.title')">
      <div class="stack centred podium">
        <div class="row centred">
          <div v-for="seat in winners" :key="seat" class="winner" data-entrance="stamp">
            <UiIcon name="crown" /><FaceBadge :face="faceAt(table.faces, seat)" />
          </div>
        </div>
        <h2 ref="heading" tabindex="-1">{{ headline }}</h2>
        <p class="soft">{{ t('common.points', { n: best }) }}</p>
        <p v-if="tieBroken" class="soft">{{ t('end.tieBreak') }}</p>
      </div>
      <div class="panel"><ScoreTable :standings="match.standings" :tie-broken /></div>
    </div>
    <div class="row wrap centred actions">
      <p class="soft keen" role="status">
        {{ keen.length ? t('end.keen', { names: listOf(keen.map(table.nameAt)) }) : '' }}
      </p>
      <button class="button quiet" @click="emit('back')">{{ t('end.lastGame') }}</button>
      <template v-if="table.isHost">
        <button class="button" @click="table.send({ type: 'lobby' })">{{ t('end.lobby') }}</button>
        <button class="button primary" data-rematch @click="table.send({ type: 'start' })">
          <UiIcon name="refresh" />{{ t('end.rematch') }}
        </button>
      </template>
      <template v-else-if="table.seat !== null">
        <p v-if="keen.includes(table.seat)" class="soft">{{ t('lobby.hostStarts') }}</p>
        <button v-else class="button primary" @click="table.send({ type: 'next', step: match.step })">
          {{ t('end.askRematch') }}
        </button>
      </template>
    </div>
  </main>
</template>

<style scoped>
.end {
  display: grid;
  grid-template: minmax(0, 1fr) auto / 100%;
}

.result {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
  align-content: safe center;
  align-items: center;
  gap: var(--space-3) var(--space-5);
  padding: var(--space-2) max(var(--space-2), 50% - 31rem);
  overflow-y: auto;
  outline-offset: -0.3rem;
}

.podium {
  gap: var(--space-2);
}

.winner {
  --face: clamp(3.5rem, min(18vw, 20dvh), 9rem);
  display: grid;
  justify-items: center;
  color: var(--brass-bright);
  font-size: calc(var(--face) * 0.36);
}

.winner > svg {
  fill: var(--brass);
}

.winner .face {
  border-radius: 50%;
  box-shadow: var(--glow);
}

h2 {
  font-size: clamp(1.35rem, min(6vw, 6dvh), var(--text-hero));
}

.panel {
  padding: var(--space-3);
  font-size: clamp(1rem, 2.5dvh, 1.25rem);
}

.actions {
  padding: var(--space-1) var(--space-2) clamp(0.5rem, 6dvh - 1.8rem, 2rem);
}

.keen {
  width: 100%;
}
</style>
