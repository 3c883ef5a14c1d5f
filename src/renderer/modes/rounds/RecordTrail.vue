<script setup lang="ts">
import { computed } from 'vue'
import { fatesOf, type DuelRecord, type FourRecord } from '../../../game'
import type { Face } from '../../words'
import PassTrail from './PassTrail.vue'

/** A finished game's passes. The debrief, which may be of any game, says which is `lit`; the reveal does not. */
const props = defineProps<{ record: FourRecord | DuelRecord; faces: readonly Face[]; lit?: number }>()
const course = computed(() => {
  const { record } = props
  return { rounds: record.passes.length, reports: 'reports' in record ? record.reports : [] }
})
</script>

<template>
  <PassTrail :course :keywords="record.keywords" :passes="record.passes" :fates="fatesOf(record)" :faces :lit />
</template>
