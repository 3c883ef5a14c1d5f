<script setup lang="ts">
import type { GameView } from '../../game'
import { vEntrance } from '../parts/entrance'
import FeltTable from '../parts/FeltTable.vue'
import PlayingCard from '../parts/PlayingCard.vue'
import { useTable } from '../stores/table'
import { t } from '../words'
import LatestPass from './LatestPass.vue'
import PassArrow from './PassArrow.vue'
import TableSeat from './TableSeat.vue'

defineProps<{ game: GameView }>()
const table = useTable()
</script>

<template>
  <FeltTable :seats="table.view?.seats.length ?? 0" :viewer="table.seat">
    <template #over
      ><PassArrow v-if="game.route" :route="game.route" :seats="table.view?.seats.length ?? 0"
    /></template>
    <template #seat="{ seat, place }"><TableSeat :game :seat :place /></template>
    <section class="keywords" aria-labelledby="keywords">
      <h2 id="keywords" class="label">{{ t('table.keywords') }}</h2>
      <div class="row">
        <PlayingCard
          v-for="(card, order) in game.keywords"
          :key="card"
          v-entrance="'deal'"
          :card
          :style="{ '--order': order }"
        />
      </div>
    </section>
    <LatestPass :game />
  </FeltTable>
</template>

<style scoped>
/* The keywords take whatever height a long signal leaves them. */
.keywords {
  display: grid;
  flex: 0 1 min(24cqw + 1.4rem, 44cqh);
  align-content: end;
  justify-items: center;
  gap: 0.2rem;
  width: 100%;
  min-height: 0;
  container-type: size;
}

.label {
  padding: 0.15em 0.6em;
  border-radius: var(--pill);
  background: var(--felt);
  color: var(--ivory-shade);
  font-size: clamp(0.65rem, 7cqh, 0.85rem);
  line-height: 1;
}

.row {
  --card: min(28cqw, (100cqh - 1.4rem) / 1.4);
  gap: 2.6cqw;
}
</style>
