<script setup lang="ts">
import { ROUNDS_A_LAP, type FourRecord } from '../../../game'
import type { Face } from '../../words'
import KeywordBoard from '../rounds/KeywordBoard.vue'
import RecordTrail from '../rounds/RecordTrail.vue'
import ReportGrid from './ReportGrid.vue'

defineProps<{ record: FourRecord; faces: readonly Face[]; step: number }>()
</script>

<template>
  <KeywordBoard :keywords="record.keywords">
    <RecordTrail :record :faces :lit="step - 1" />
    <ReportGrid v-if="record.reports.length > 0" :record :faces :reports-in="Math.floor(step / ROUNDS_A_LAP)" />
  </KeywordBoard>
</template>
