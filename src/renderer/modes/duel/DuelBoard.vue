<script setup lang="ts">
import type { DuelRecord } from '../../../game'
import type { Face } from '../../words'
import KeywordBoard from '../rounds/KeywordBoard.vue'
import RecordTrail from '../rounds/RecordTrail.vue'

defineProps<{ record: DuelRecord; faces: readonly Face[]; step: number }>()
</script>

<template>
  <KeywordBoard :keywords="record.keywords"><RecordTrail :record :faces :lit="step - 1" /></KeywordBoard>
</template>
