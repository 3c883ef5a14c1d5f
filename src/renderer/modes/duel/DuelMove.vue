<script setup lang="ts">
import type { DuelView } from '../../../game'
import RoundsMove from '../rounds/RoundsMove.vue'
import CallControls from './CallControls.vue'

defineProps<{ game: DuelView }>()
</script>

<template>
  <CallControls v-if="game.you?.legal?.type === 'call'" />
  <RoundsMove v-else :game />
</template>
