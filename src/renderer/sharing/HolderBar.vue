<script setup lang="ts">
import UiIcon from '../art/UiIcon.vue'
import FaceBadge from '../parts/FaceBadge.vue'
import { useTable } from '../stores/table'
import { NOBODY, t } from '../words'
import { useTurns } from './turns'

const table = useTable()
const turns = useTurns()
</script>

<template>
  <header class="holder row" data-holder>
    <h1 class="grow"><FaceBadge :face="table.faceOf(turns.viewer) ?? NOBODY" named /></h1>
    <button class="button" :class="{ primary: !table.game?.you?.legal }" data-hide @click="turns.cover()">
      <UiIcon name="eye-off" />{{ t('sharing.hide') }}
    </button>
  </header>
</template>

<style scoped>
.holder {
  flex: none;
  min-height: 2.5rem;
  padding: 0.15rem var(--space-2) 0.15rem var(--space-3);
  border-bottom: 1px solid var(--brass-deep);
  background: var(--panel-raised);
}

h1 {
  font-size: clamp(0.85rem, 2.6dvh, var(--text-large));
}

.button {
  min-height: clamp(2.1rem, 5.5dvh, 2.8rem);
  padding-inline: var(--space-3);
}
</style>
