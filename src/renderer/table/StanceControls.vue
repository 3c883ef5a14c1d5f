<script setup lang="ts">
import { computed } from 'vue'
import { STANCES, type GameView, type Stance } from '../../game'
import UiIcon from '../art/UiIcon.vue'
import { useTable } from '../stores/table'
import { t } from '../words'
import { STANCE_ICONS } from './symbols'

const props = defineProps<{ game: GameView; stances: Stance[] }>()
const table = useTable()

const faceDown = computed(() => props.game.passes.at(-1)?.faceUp === false)
/** A spent disagreement stays in its place, to say why it cannot be used. */
const shown = computed(() => STANCES.filter((stance) => stance === 'disagree' || props.stances.includes(stance)))

function hintFor(stance: Stance): string {
  if (stance === 'agree') return t('table.agreeHint')
  return t(props.stances.includes(stance) ? 'table.disagreeHint' : 'table.spentHint')
}
</script>

<template>
  <div class="row stances">
    <button
      v-for="stance in shown"
      :key="stance"
      class="button grow"
      :data-stance="stance"
      :disabled="!stances.includes(stance) || table.acting"
      @click="table.act({ type: 'stance', stance })"
    >
      <UiIcon :name="STANCE_ICONS[stance]" />{{ t(`stance.${stance}`) }}
      <small v-if="faceDown">{{ hintFor(stance) }}</small>
    </button>
  </div>
</template>

<style scoped>
.stances {
  align-items: stretch;
}

.button {
  flex-direction: column;
  gap: 0.15rem;
  min-height: 4.5rem;
  padding-inline: var(--space-1);
  border-color: var(--brass);
}

svg {
  stroke-width: 2.6;
}

small {
  color: var(--text-soft);
  font-size: var(--text-tiny);
  font-weight: 400;
}
</style>
