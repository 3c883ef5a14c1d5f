<script setup lang="ts">
import FaceBadge from '../parts/FaceBadge.vue'
import { useTable } from '../stores/table'
import { NOBODY } from '../words'

/** With `chosen`, the row is a choice that stays made, and only that person is named. */
defineProps<{ label: string; people: string[]; chosen?: string }>()
const emit = defineEmits<{ pick: [person: string] }>()
const table = useTable()
</script>

<template>
  <div class="people row wrap centred" role="group" :aria-label="label">
    <button
      v-for="person in people"
      :key="person"
      class="chip"
      :aria-label="table.faceOf(person)?.name"
      :aria-pressed="chosen === undefined ? undefined : person === chosen"
      @click="emit('pick', person)"
    >
      <FaceBadge :face="table.faceOf(person) ?? NOBODY" :named="chosen === undefined || person === chosen" />
    </button>
  </div>
</template>

<style scoped>
.people {
  --face: 1.6rem;
  gap: var(--space-1);
}

.chip {
  min-width: 2.1rem;
  min-height: 2.1rem;
  padding-inline: 0.2rem;
  border-radius: var(--pill);
}

.chip:has(bdi) {
  padding-right: var(--space-3);
}
</style>
