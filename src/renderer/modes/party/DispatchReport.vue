<script setup lang="ts">
import { KEYWORD_COUNT, range, type DispatchView } from '../../../game'
import HqSeal from '../../art/HqSeal.vue'
import { t } from '../../words'
import SideEmblem from './SideEmblem.vue'
import { endingWords } from './words'

/** How a dispatch ended, as a telegram. With an entrance, HQ's count rolls up from 0. Sized by its type. */
defineProps<{ dispatch: DispatchView }>()
</script>

<template>
  <div class="telegram" :class="dispatch.ending" data-ending>
    <span v-if="dispatch.report !== null" class="count" aria-hidden="true">
      <span class="window">
        <span class="reel" :style="{ '--count': dispatch.report }">
          <span v-for="count in range(dispatch.report + 1)" :key="count">{{ count }}</span>
        </span>
      </span>
      <small>/{{ KEYWORD_COUNT }}</small>
    </span>
    <span v-else-if="!dispatch.winner" class="seal"><HqSeal /></span>
    <p class="verdict">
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
  align-items: center;
  justify-content: center;
  gap: 0.5em;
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

.count {
  display: flex;
  flex: none;
  align-items: end;
  color: var(--ink-red);
  font-size: 2.3em;
  font-weight: 700;
  line-height: 1;
}

small {
  margin-bottom: 0.2em;
  font-size: 0.5em;
}

.window {
  height: 1em;
  overflow: clip;
}

.reel {
  display: grid;
  translate: 0 calc(var(--count) * -1em);
}

[data-entrance] .reel {
  animation: roll calc(1.5 * var(--slow)) ease-in-out var(--calm) backwards;
}

[data-entrance] .count + .verdict {
  animation: rise var(--calm) var(--ease) calc(2 * var(--slow)) backwards;
}

/* A card that ended the dispatch is turned first. */
[data-entrance]:not(.sent) {
  animation-delay: calc(2 * var(--slow));
}

@keyframes roll {
  from {
    translate: 0 0;
  }
}

@container (max-width: 26rem) {
  .verdict > .emblem {
    display: none;
  }
}
</style>
