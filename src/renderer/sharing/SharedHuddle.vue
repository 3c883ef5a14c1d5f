<script setup lang="ts">
import { computed, ref } from 'vue'
import { range, type Seat } from '../../game'
import type { MatchView } from '../../protocol'
import UiIcon from '../art/UiIcon.vue'
import FaceBadge from '../parts/FaceBadge.vue'
import ModalSheet from '../parts/ModalSheet.vue'
import { useTable } from '../stores/table'
import { faceAt, t } from '../words'
import PeopleRow from './PeopleRow.vue'

const props = defineProps<{ match: MatchView }>()
const table = useTable()

const pointing = ref(false)
const chosen = ref<string>()
const pointer = computed(() => table.ownSeats.find(({ person }) => person === chosen.value) ?? table.ownSeats[0])
const suspects = computed(() => range(props.match.pointing.length).filter((seat) => seat !== pointer.value?.seat))
const suspect = computed(() => props.match.pointing[pointer.value?.seat ?? -1])
const ready = computed(() => table.ownSeats.every(({ seat }) => table.view?.seats[seat]?.ready))

async function point(seat: Seat) {
  const intent = { type: 'point', step: props.match.step, seat: seat === suspect.value ? null : seat } as const
  if (await table.send(intent, pointer.value?.person)) pointing.value = false
}
</script>

<template>
  <div class="row wrap centred">
    <button class="button" @click="pointing = true"><UiIcon name="target" />{{ t('sharing.point') }}</button>
    <button
      class="button primary"
      :disabled="ready"
      data-all-ready
      @click="table.send({ type: 'ready', step: match.step })"
    >
      {{ t(ready ? 'sharing.waitingForOthers' : 'sharing.allReady') }}
    </button>
    <ModalSheet v-if="pointing && pointer" :title="t('sharing.point')" @close="pointing = false">
      <p class="label">{{ t('sharing.whoPoints') }}</p>
      <PeopleRow
        :label="t('sharing.whoPoints')"
        :people="table.ownSeats.map(({ person }) => person)"
        :chosen="pointer.person"
        @pick="chosen = $event"
      />
      <p class="label">{{ t('sharing.pointsAt', { name: table.nameAt(pointer.seat) }) }}</p>
      <div class="suspects">
        <button
          v-for="seat in suspects"
          :key="seat"
          class="button"
          :aria-pressed="seat === suspect"
          @click="point(seat)"
        >
          <FaceBadge :face="faceAt(table.faces, seat)" named />
        </button>
      </div>
    </ModalSheet>
  </div>
</template>

<style scoped>
.suspects {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2);
}

.suspects .button {
  justify-content: start;
  padding-inline: var(--space-2);
}
</style>
