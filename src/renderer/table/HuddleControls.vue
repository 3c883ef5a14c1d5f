<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '../../game'
import type { MatchView } from '../../protocol'
import UiIcon from '../art/UiIcon.vue'
import { useTable } from '../stores/table'
import { t } from '../words'
import SeatPicker from './SeatPicker.vue'
import { useSuspectLight } from './suspect-light'
import { useTurn } from './turn'
import VoteNow from './VoteNow.vue'

const props = defineProps<{ match: MatchView; seat: Seat }>()
const table = useTable()
const { asked } = useTurn()

const others = computed(() => [...props.match.pointing.keys()].filter((seat) => seat !== props.seat))
const suspect = computed(() => props.match.pointing[props.seat] ?? null)
useSuspectLight(suspect)

/** Pointing at one's suspect again lowers the finger. */
const point = (seat: Seat) =>
  table.send({ type: 'point', step: props.match.step, seat: seat === suspect.value ? null : seat })
</script>

<template>
  <SeatPicker :label="t('huddle.point')" purpose="point" :open="others" :picked="suspect" @pick="point" />
  <button v-if="asked" class="button primary" data-ready @click="table.send({ type: 'ready', step: match.step })">
    <UiIcon name="check" />{{ t('huddle.ready') }}
  </button>
  <VoteNow v-else-if="table.isHost" class="button" />
  <button v-else class="button" disabled><UiIcon name="check" />{{ t('huddle.isReady') }}</button>
</template>
