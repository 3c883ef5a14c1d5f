<script setup lang="ts">
import { computed } from 'vue'
import { DISPATCHES } from '../../../game'
import { t, type Face } from '../../words'
import type { Course } from './course'
import PassChain from './PassChain.vue'
import SideEmblem from './SideEmblem.vue'

/** Both dispatches in short, and the vote once it is in, each with the side that took it. Sized by its type. */
const props = defineProps<{ game: Course; faces: readonly Face[]; lit?: number }>()
const vote = computed(() => props.game.score[DISPATCHES])
</script>

<template>
  <div class="evidence">
    <div v-for="({ winner }, dispatch) in game.dispatches" :key="dispatch" class="dispatch">
      <span class="head">
        <SideEmblem v-if="winner" :side="winner" /><span v-else class="open" aria-hidden="true">?</span>
        <small aria-hidden="true">{{ t('party.dispatch', { n: dispatch + 1 }) }}</small>
      </span>
      <PassChain :game :dispatch :faces :lit />
      <span v-if="vote && dispatch > 0" class="head vote"
        ><SideEmblem :side="vote" /><small>{{ t('party.vote') }}</small></span
      >
    </div>
  </div>
</template>

<style scoped>
.evidence {
  display: grid;
  justify-content: center;
  gap: 0.25em 1.2em;
}

.dispatch {
  display: flex;
  gap: 0.3em;
}

.head {
  display: grid;
  flex: none;
  justify-items: center;
  align-content: space-between;
}

.vote {
  margin-left: 0.6em;
}

.open {
  display: grid;
  place-items: center;
  width: 2em;
  height: 2em;
  border: 1px dashed var(--line-strong);
  border-radius: 50%;
  color: var(--text-soft);
}

small {
  color: var(--text-soft);
  font-size: max(0.6rem, 0.55em);
  line-height: 1.1;
  white-space: nowrap;
}
</style>
