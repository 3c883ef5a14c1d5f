<script setup lang="ts">
import { KEYWORD_COUNT, type DispatchView } from '../../../game'
import HqSeal from '../../art/HqSeal.vue'
import UiIcon from '../../art/UiIcon.vue'
import { t } from '../../words'
import SideEmblem from './SideEmblem.vue'
import { endingWords } from './words'

/** How a dispatch ended, as a telegram. With an entrance, HQ counts its cards one at a time. Sized by its type. */
defineProps<{ dispatch: DispatchView }>()
</script>

<template>
  <div class="telegram" :class="dispatch.ending" data-ending>
    <span v-if="dispatch.report !== null" class="count" aria-hidden="true">
      <span class="seal"><HqSeal /></span>
      <span
        v-for="card in KEYWORD_COUNT"
        :key="card"
        class="lamp"
        :class="{ false: card > dispatch.report }"
        :style="{ '--order': card }"
        ><UiIcon :name="card > dispatch.report ? 'cross' : 'check'"
      /></span>
    </span>
    <p class="verdict">
      <span v-if="dispatch.report === null && !dispatch.winner" class="seal"><HqSeal /></span>
      <span class="grow"
        >{{ endingWords(dispatch) }}<b v-if="dispatch.winner">{{ t(`party.takes.${dispatch.winner}`) }}</b></span
      >
      <SideEmblem v-if="dispatch.winner" :side="dispatch.winner" />
    </p>
  </div>
</template>

<style scoped>
.telegram {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.15em 0.7em;
  padding: 0.3em 0.5em;
  border: 0.2em double var(--ink-red);
  border-radius: 0.3em;
  outline: 0.2em solid var(--ivory);
  background: var(--ivory);
  color: var(--ink);
  line-height: 1.15;
  text-align: start;
  rotate: -1.5deg;
}

.count,
.verdict {
  display: flex;
  align-items: center;
  gap: 0.3em;
}

b {
  display: block;
}

.seal {
  flex: none;
  width: 1.9em;
  color: var(--ink-red);
}

.lamp {
  padding: 0.2em;
  border-radius: 50%;
  background: var(--felt-lit);
  color: var(--ivory);
}

.lamp svg {
  stroke-width: 3.5;
}

.false {
  background: var(--ink-red);
}

[data-entrance] .lamp {
  animation: stamp var(--calm) var(--ease) calc(var(--order) * var(--calm)) backwards;
}

[data-entrance] .count + .verdict {
  animation: rise var(--calm) var(--ease) calc(2 * var(--slow)) backwards;
}

/* A card that ended the dispatch is turned first. */
[data-entrance]:not(.sent) {
  animation-delay: calc(2 * var(--slow));
}
</style>
