<script setup lang="ts">
import { computed } from 'vue'
import type { PartyRecord } from '../../../game'
import type { Face } from '../../words'
import { courseOf } from './course'
import GameEvidence from './GameEvidence.vue'

const props = defineProps<{ record: PartyRecord; faces: readonly Face[] }>()
const game = computed(() => courseOf(props.record))
</script>

<template>
  <GameEvidence :game :faces class="chains" />
</template>

<style scoped>
.chains {
  font-size: clamp(0.6rem, min(3.25vw, 3dvh), 1.5rem);
}

@media (min-width: 37.5em) {
  div.chains {
    display: flex;
    flex-wrap: wrap;
  }
}
</style>
