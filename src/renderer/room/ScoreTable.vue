<script setup lang="ts">
import { computed } from 'vue'
import type { Standings } from '../../game'
import RoleEmblem from '../art/RoleEmblem.vue'
import FaceBadge from '../parts/FaceBadge.vue'
import { useTable } from '../stores/table'
import { faceAt, t } from '../words'

const props = defineProps<{ standings: Standings; tieBroken?: boolean }>()
const table = useTable()
const players = computed(() =>
  props.standings.totals.map((total, seat) => ({ total, face: faceAt(table.faces, seat) })),
)
</script>

<template>
  <table class="scores">
    <thead>
      <tr>
        <td />
        <th v-for="({ face }, seat) in players" :key="seat" scope="col"><FaceBadge :face named /></th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ points, roles }, index) in standings.games" :key="index">
        <th scope="row" class="soft">{{ t('scores.game', { n: index + 1 }) }}</th>
        <td v-for="(scored, seat) in points" :key="seat" :class="{ nil: scored === 0 }">
          <span class="points" data-points>{{ scored }}</span>
          <span v-if="roles[seat] === 'chameleon'" class="emblem" role="img" :aria-label="t('role.chameleon')">
            <RoleEmblem role="chameleon" />
          </span>
        </td>
      </tr>
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" class="soft">{{ t('scores.total') }}</th>
        <td v-for="({ total }, seat) in players" :key="seat" data-total>{{ total }}</td>
      </tr>
      <tr v-if="tieBroken" class="soft">
        <th scope="row">{{ t('scores.rightVotes') }}</th>
        <td v-for="(votes, seat) in standings.tieBreaks" :key="seat">{{ votes }}</td>
      </tr>
    </tfoot>
  </table>
</template>

<style scoped>
.scores {
  table-layout: fixed;
  text-align: center;
}

thead td {
  width: 5rem;
}

thead th {
  padding: 0 0.15rem var(--space-2);
  font-size: 0.75em;
  vertical-align: top;
}

thead .face {
  --face: 3em;
  flex-direction: column;
  text-align: center;
}

:is(tbody, tfoot) :is(th, td) {
  position: relative;
  padding-block: 0.35rem;
  border-top: 1px solid var(--line);
}

[scope='row'] {
  text-align: start;
  white-space: nowrap;
}

.nil {
  color: var(--text-soft);
}

.emblem {
  position: absolute;
  top: calc(50% - 0.65rem);
  left: calc(50% + 0.55rem);
  width: 1.3rem;
}

tfoot [data-total] {
  color: var(--brass-bright);
  font-size: 1.25em;
  font-weight: 700;
}
</style>
