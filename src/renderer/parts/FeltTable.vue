<script setup lang="ts">
import { range, type Seat } from '../../game'

export type Place = 'bottom' | 'left' | 'top' | 'right'

const props = defineProps<{ seats: number; viewer: Seat | null }>()
defineSlots<{ seat(props: { seat: Seat; place: Place }): unknown; default(): unknown; over?(): unknown }>()

const PLACES: Record<number, Place[]> = { 2: ['bottom', 'top'], 4: ['bottom', 'left', 'top', 'right'] }
const placeOf = (seat: Seat) => PLACES[props.seats]?.[(seat - (props.viewer ?? 0) + props.seats) % props.seats] ?? 'top'
</script>

<template>
  <div class="felt" :class="{ pair: seats === 2 }">
    <div class="cloth" />
    <slot name="over" />
    <div class="middle"><slot /></div>
    <div v-for="seat in range(seats)" :key="seat" class="place" :class="placeOf(seat)">
      <slot name="seat" :seat :place="placeOf(seat)" />
    </div>
  </div>
</template>

<style scoped>
/* The viewer sits at the bottom. What lies on the felt is sized by it, in container units. */
.felt {
  position: relative;
  display: grid;
  grid-template: '. top .' auto 'left middle right' minmax(0, 1fr) '. bottom .' auto / var(--side) 1fr var(--side);
  --portrait: clamp(2.25rem, min(14cqh, 12cqw), 5rem);
  --side: clamp(4.6rem, 19%, 11rem);
  container-type: size;
}

.pair {
  --side: 11%;
}

.cloth {
  position: absolute;
  inset: clamp(1.1rem, 7cqh, 2.6rem) clamp(1.6rem, 9cqw, 5.5rem);
  border-radius: 38cqmin;
  background: radial-gradient(ellipse at 50% 42%, var(--felt-lit), var(--felt) 85%);
  box-shadow:
    inset 0 0 6cqmin var(--veil),
    0 0 0 1px var(--brass-deep),
    0 0 0 2.2cqmin var(--rail),
    0 0 0 calc(2.2cqmin + 1px) var(--line),
    0 3cqmin 8cqmin 2cqmin var(--veil);
}

.middle,
.place {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-height: 0;
}

.middle {
  grid-area: middle;
}

.top {
  grid-area: top;
}

.bottom {
  grid-area: bottom;
}

.top,
.bottom {
  grid-column: 1 / -1;
}

.left {
  grid-area: left;
}

.right {
  grid-area: right;
}
</style>
