<script setup lang="ts">
import { computed, ref } from 'vue'
import { at, fatesOf, rankLabel, replay, ROUNDS_A_LAP, turningPointOf, type GameRecord } from '../../game'
import type { Player } from '../../protocol'
import UiIcon from '../art/UiIcon.vue'
import ModalSheet from '../parts/ModalSheet.vue'
import PlayingCard from '../parts/PlayingCard.vue'
import { courseOf, outcomeOf } from '../reveal/outcome'
import PassTrail from '../table/PassTrail.vue'
import { faceAt, facesOf, passSentence, signalOf, t } from '../words'
import { exportRecords } from './export'
import OpenHands from './OpenHands.vue'
import SuspectGrid from './SuspectGrid.vue'

const props = defineProps<{ record: GameRecord; players: Player[] }>()
const emit = defineEmits<{ close: [] }>()

/** 0 is the deal, then one step for each pass, and last the votes or calls. */
const step = ref(0)
const last = computed(() => props.record.passes.length + 1)
const round = computed(() => step.value - 1)
const pass = computed(() => props.record.passes[round.value])

const faces = computed(() => facesOf(props.players))
const fates = computed(() => fatesOf(props.record))
const reports = computed(() => (props.record.reports ?? []).slice(0, Math.floor(step.value / ROUNDS_A_LAP)))
const moments = computed(() => replay(props.record))
/** As they were before the pass, so that the card can be seen among those it was chosen from. */
const hands = computed(() =>
  moments.value.ok ? at(moments.value.value, Math.max(0, round.value * 2)).hands : props.record.hands,
)

const story = computed(() => {
  if (step.value === 0) return [t('debrief.dealt')]
  if (!pass.value) return Object.values(outcomeOf(props.record, faces.value))
  const fate = fates.value[round.value]
  const said = signalOf({ claim: pass.value.claim, signal: pass.value.phrase ?? pass.value.signal }, faces.value)
  return [
    t('debrief.pass', { pass: passSentence(pass.value, faces.value), signal: said }),
    fate ? t(`debrief.${fate}`) : '',
  ]
})

const turning = computed(() => {
  const { kind, round, lap = 0, from, to, rank = 'A' } = turningPointOf(props.record)
  const nameAt = (seat: number | undefined) => faceAt(faces.value, seat).name
  const names = { from: nameAt(from), to: nameAt(to), chameleon: nameAt(props.record.roles.indexOf('chameleon')) }
  const text = t(`debrief.turning.${kind}`, { ...names, round: (round ?? 0) + 1, lap: lap + 1, rank: rankLabel(rank) })
  return { text, step: round === undefined ? last.value : round + 1 }
})

const go = (by: number) => (step.value = Math.min(Math.max(step.value + by, 0), last.value))
</script>

<template>
  <ModalSheet :title="t('debrief.title')" wide @close="emit('close')">
    <div class="turning row">
      <p class="grow">
        <span class="label">{{ t('debrief.moment') }}</span>{{ turning.text }}
      </p>
      <button class="chip" @click="step = turning.step">{{ t('debrief.showMoment') }}</button>
    </div>
    <div class="stepper row" @keydown.left="go(-1)" @keydown.right="go(1)">
      <button class="button" :aria-label="t('debrief.previous')" :aria-disabled="step === 0" @click="go(-1)">
        <UiIcon name="chevron-left" />
      </button>
      <p class="grow" role="status">
        <span class="label">{{ t('debrief.step', { n: step + 1, of: last + 1 }) }}</span>
        {{ story[0] }} <b>{{ story[1] }}</b>
      </p>
      <button
        class="button"
        :class="{ primary: step < last }"
        :aria-label="t('debrief.next')"
        :aria-disabled="step === last"
        @click="go(1)"
      >
        <UiIcon name="chevron-right" />
      </button>
    </div>
    <div class="board">
      <div class="stack evidence">
        <div class="row centred keywords">
          <span class="label">{{ t('table.keywords') }}</span>
          <PlayingCard v-for="card in record.keywords" :key="card" :card compact />
        </div>
        <PassTrail class="trail" :game="courseOf(record)" :passes="record.passes" :fates :lit="[round]" :faces />
      </div>
      <OpenHands class="hands" :record :faces :hands :pass :decided="step === last" /><SuspectGrid
        v-if="record.reports?.length"
        :record
        :faces
        :reports-in="reports.length"
      />
    </div>
    <button class="button quiet" @click="exportRecords([{ ...record, players }])">
      <UiIcon name="download" />{{ t('debrief.export') }}
    </button>
  </ModalSheet>
</template>

<style scoped>
.label {
  display: block;
}

.turning {
  font-size: clamp(var(--text-small), 2dvh, 1rem);
  padding: var(--space-2) var(--space-3);
  border-left: 0.2rem solid var(--brass);
  background: var(--wash);
}

.turning .chip {
  flex: none;
}

.stepper {
  position: sticky;
  top: calc(-1 * var(--space-2));
  z-index: 2;
  min-height: 4.25rem;
  background: var(--panel);
  font-size: var(--text-small);
  text-align: center;
}

.stepper .button {
  padding-inline: var(--space-3);
}

[aria-disabled='true'] {
  opacity: 0.4;
}

.board {
  display: grid;

  align-items: start;
  gap: var(--space-2) var(--space-4);
}

@media (min-width: 40em) {
  .board {
    grid-template-columns: 1fr 1fr;
  }

  .hands {
    grid-area: 1 / 1 / 3;
  }
}

.trail {
  font-size: min(1rem, 4vw);
}
</style>
