<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { computed, watch } from 'vue'
import type { GameView, Seat } from '../../game'
import MissionCard from '../art/MissionCard.vue'
import UiIcon from '../art/UiIcon.vue'
import { vEntrance } from '../parts/entrance'
import type { Place } from '../parts/FeltTable.vue'
import SeatPlate from '../parts/SeatPlate.vue'
import { isWide } from '../room/layout'
import { useJottings } from '../stores/jottings'
import { useSecrets } from '../stores/secrets'
import { useTable } from '../stores/table'
import { useTalk } from '../stores/talk'
import { missionLabel, t } from '../words'

const BUBBLE_MS = 6000

const props = defineProps<{ game: GameView; seat: Seat; place: Place }>()
const [table, talk, secrets, jottings] = [useTable(), useTalk(), useSecrets(), useJottings()]

const awaited = computed(() => props.game.waitingFor.includes(props.seat))
const mission = computed(() => props.game.missions[props.seat])
const canMark = computed(() => props.game.you && props.seat !== table.seat)
// A chameleon has no need of marks, so they are as private as the hand.
const mark = computed(() => (secrets.handOpen ? jottings.markOf(props.seat) : 'none'))

const latest = computed(() => talk.lines.findLast((line) => line.seat === props.seat))
const speaking = refAutoReset(false, BUBBLE_MS)
watch(
  () => latest.value?.id,
  () => (speaking.value = table.live),
)

function cycleMark() {
  secrets.looking = true
  jottings.cycleMark(props.seat)
}
</script>

<template>
  <SeatPlate :seat :place :active="awaited">
    <template #portrait>
      <span v-if="mission" v-entrance="'pop'" class="mission" role="img" :aria-label="missionLabel(mission)"
        ><MissionCard :mission
      /></span>
      <button
        v-if="canMark"
        class="mark"
        :aria-label="t('table.mark', { name: table.nameAt(seat), mark: t(`table.marks.${mark}`) })"
        @click="cycleMark"
      >
        <UiIcon v-if="mark !== 'none'" :class="mark" :name="mark === 'suspect' ? 'target' : 'handshake'" />
      </button>
    </template>
    <template #tags>
      <span v-if="game.phase === 'decide' && !awaited" class="tag good"
        ><UiIcon name="check" />{{ t('table.decided') }}</span
      >
      <span v-else class="tag">{{ t('common.points', { n: table.match?.standings.totals[seat] ?? 0 }) }}</span>
    </template>
    <p
      v-if="isWide && speaking && latest"
      :key="latest.id"
      class="bubble"
      :class="place"
      data-entrance="pop"
      aria-hidden="true"
    >
      <span class="preview">{{ latest.text }}</span>
    </p>
  </SeatPlate>
</template>

<style scoped>
.mission {
  position: absolute;
  bottom: -4%;
  left: -20%;
  width: 42%;
  rotate: -8deg;
}

.mark {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: start end;
  border-radius: 50%;
}

.mark svg {
  box-sizing: content-box;
  padding: 0.15em;
  border-radius: 50%;
  background: var(--good);
  color: var(--ink);
  stroke-width: 2.2;
  translate: 35% -15%;
}

.mark .suspect {
  background: var(--bad);
}

.bubble {
  position: absolute;
  z-index: 2;
  width: max-content;
  padding: 0.4em 0.7em;
  border: 1px solid var(--line-strong);
  border-radius: 0.8em;
  background: var(--panel-raised);
  box-shadow: var(--shadow-card);
  font-size: 0.9em;
  line-height: 1.25;
  pointer-events: none;
}

/* Only the start of a long speech; the talk has all of it. */
.preview {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

.bubble:is(.left, .right) {
  bottom: calc(100% + 0.5em);
  max-width: 19cqw;
}

.bubble.left {
  left: -10%;
}

.bubble.right {
  right: -10%;
}

.bubble:is(.top, .bottom) {
  right: calc(50% + var(--portrait) * 0.85);
  max-width: 28cqw;
}

:is(.top, .bottom) > .preview {
  -webkit-line-clamp: 2;
}

.bubble.top {
  top: 0.3em;
}

.bubble.bottom {
  bottom: 0.3em;
}
</style>
