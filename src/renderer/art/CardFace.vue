<script setup lang="ts">
import { computed } from 'vue'
import { rankOf, suitOf, type Card } from '../../game'
import './art.css'
import { COURTS } from './courts'
import { RANK_STROKES, SUIT_SHAPES } from './glyphs'
import { PIPS } from './pips'
import ShapeGroup from './ShapeGroup.vue'
import { BRASS, BRASS_DEEP, INK, IVORY, line, oval, rays, RED } from './shapes'

const props = defineProps<{ card: Card; compact?: boolean }>()

const ACE_ORNAMENT = [
  line(BRASS, 0.9, rays(48, 29, 33)),
  line(BRASS_DEEP, 0.8, oval(0, 0, 26.5)),
  line(BRASS, 1, 'M0-56 4-47 0-38-4-47ZM0 56 4 47 0 38-4 47ZM7-38 10-43M-7-38-10-43M7 38 10 43M-7 38-10 43', BRASS),
]

const rank = computed(() => rankOf(props.card))
const suit = computed(() => SUIT_SHAPES[suitOf(props.card)])
const colour = computed(() => ('HD'.includes(suitOf(props.card)) ? RED : INK))
const glyph = computed(() => ({ d: RANK_STROKES[rank.value], fill: 'none', stroke: 'currentColor' }))
const pipScale = computed(() => ('9T'.includes(rank.value) ? 0.86 : 1))
const court = computed(() => COURTS[rank.value])
</script>

<template>
  <svg class="art" viewBox="0 0 100 140" aria-hidden="true">
    <rect x=".5" y=".5" width="99" height="139" rx="8" :fill="IVORY" stroke="#c9bc98" />
    <g transform="translate(50 70)" :color="colour" fill="currentColor">
      <template v-if="compact">
        <path v-bind="glyph" stroke-width="4" transform="translate(0 -31) scale(2.7 2.3)" />
        <path :d="suit" transform="translate(0 33) scale(2.7)" />
      </template>
      <template v-else>
        <path v-if="court" d="M-24-63H43V19H24V63H-43V-19H-24Z" fill="var(--ivory-shade)" :stroke="BRASS" />
        <g v-for="turn in [0, 180]" :key="turn" :transform="`rotate(${turn})`">
          <path v-bind="glyph" stroke-width="3.3" transform="translate(-36.5 -52)" />
          <path :d="suit" transform="translate(-36.5 -30) scale(.78)" />
          <template v-if="court">
            <ShapeGroup :shapes="court" />
            <path :d="suit" transform="translate(32 -36) scale(.7)" />
          </template>
        </g>
        <path v-if="court" d="M-42.5 0H42.5M-4 0 0-3 4 0 0 3Z" :fill="BRASS" :stroke="BRASS" stroke-width="2" />
        <template v-if="rank === 'A'">
          <ShapeGroup :shapes="ACE_ORNAMENT" />
          <path :d="suit" transform="scale(1.9)" />
          <path :d="suit" transform="scale(.6)" :fill="BRASS" />
        </template>
        <path
          v-for="([x, y], index) in PIPS[rank]"
          :key="index"
          :d="suit"
          :transform="`translate(${x} ${y}) rotate(${y > 0 ? 180 : 0}) scale(${pipScale})`"
        />
      </template>
    </g>
  </svg>
</template>
