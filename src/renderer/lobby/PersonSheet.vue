<script setup lang="ts">
import { computed, watch } from 'vue'
import { BOT_LEVELS } from '../../game'
import type { Intent, TableView } from '../../protocol'
import ChoiceRow from '../parts/ChoiceRow.vue'
import ModalSheet from '../parts/ModalSheet.vue'
import { useTable } from '../stores/table'
import { t } from '../words'

/** `place` counts through the seats and then the onlookers. */
const props = defineProps<{ view: TableView; place: number }>()
const emit = defineEmits<{ close: [] }>()
const table = useTable()

const player = computed(() => props.view.seats[props.place])
const person = computed(() => [...props.view.seats, ...props.view.onlookers][props.place]?.person ?? null)
const isVacant = computed(() => player.value && (player.value.away || !player.value.person))

// Were someone else to take the place, the buttons would act on them.
watch(person, () => emit('close'))

async function ask(intent: Intent) {
  if (await table.send(intent)) emit('close')
}
</script>

<template>
  <ModalSheet :title="table.nameAt(place)" @close="emit('close')">
    <ChoiceRow
      v-if="player?.bot"
      :label="t('lobby.botLevel')"
      :options="BOT_LEVELS"
      :name-of="(level) => t(`level.${level}`)"
      :model-value="player.bot"
      @update:model-value="table.send({ type: 'bot', seat: place, level: $event })"
    />
    <button v-else-if="isVacant" class="button" @click="ask({ type: 'bot', seat: place, level: 'casual' })">
      {{ t('lobby.standIn') }}
    </button>
    <template v-if="isVacant">
      <button
        v-for="onlooker in view.onlookers"
        :key="onlooker.person"
        class="button"
        @click="ask({ type: 'hand-over', seat: place, person: onlooker.person })"
      >
        {{ t('lobby.handOver', { name: table.faceOf(onlooker.person)?.name ?? '' }) }}
      </button>
    </template>
    <button
      v-if="player?.bot && (person || !view.match)"
      class="button danger"
      @click="ask({ type: 'bot', seat: place, level: null })"
    >
      {{ t('lobby.removeBot') }}
    </button>
    <template v-if="person">
      <button class="button danger" @click="ask({ type: 'remove', person })">{{ t('lobby.remove') }}</button>
      <p v-if="view.invitation" class="soft">{{ t('lobby.removeHelp') }}</p>
    </template>
  </ModalSheet>
</template>
