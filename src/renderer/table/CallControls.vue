<script setup lang="ts">
import { ROLES, VERDICTS, type Role, type Verdict } from '../../game'
import ChoiceRow from '../parts/ChoiceRow.vue'
import { useTable } from '../stores/table'
import { t } from '../words'
import { usePrivatePick } from './private-pick'

const table = useTable()
const role = usePrivatePick<Role>()
const verdict = usePrivatePick<Verdict>()

function confirm() {
  if (role.value && verdict.value) void table.act({ type: 'call', role: role.value, verdict: verdict.value })
}
</script>

<template>
  <div class="call">
    <ChoiceRow
      v-model="role"
      inline
      :label="t('table.claimRole')"
      :options="ROLES"
      :name-of="(option) => t(`role.${option}`)"
    />
    <ChoiceRow
      v-model="verdict"
      inline
      :label="t('table.verdictOn')"
      :options="VERDICTS"
      :name-of="(option) => t(`verdict.${option}`)"
    />
    <button class="button primary" data-confirm :disabled="!role || !verdict || table.acting" @click="confirm">
      {{ t('table.confirmCall') }}
    </button>
  </div>
</template>

<style scoped>
.call {
  display: grid;
  grid-template-columns: 1fr 5.25rem;
  gap: 0.35rem var(--space-2);
}

.button {
  grid-area: 1 / 2 / 3;
  padding-inline: var(--space-1);
  font-size: var(--text-small);
}
</style>
