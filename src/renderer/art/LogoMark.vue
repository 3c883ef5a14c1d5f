<script setup lang="ts">
import './art.css'
import ChameleonFigure from './ChameleonFigure.vue'
import { SUIT_SHAPES } from './glyphs'
import { BRASS, INK, IVORY, RED } from './shapes'

const FAN = [
  { turn: -24, suit: SUIT_SHAPES.D, colour: RED, x: -10 },
  { turn: 24, suit: SUIT_SHAPES.H, colour: RED, x: 10 },
  { turn: 0, suit: SUIT_SHAPES.S, colour: INK, x: 0 },
]
</script>

<template>
  <svg class="art" viewBox="0 0 200 200" aria-hidden="true">
    <g v-for="{ turn, suit, colour, x } in FAN" :key="turn" :transform="`translate(118 214) rotate(${turn})`">
      <rect
        x="-27"
        y="-110"
        width="54"
        height="76"
        rx="6"
        :fill="turn ? 'var(--ivory-shade)' : IVORY"
        stroke="var(--night)"
        stroke-width="2"
      />
      <rect x="-22" y="-105" width="44" height="66" rx="2" fill="none" :stroke="BRASS" />
      <path
        :d="suit"
        :fill="colour"
        :transform="turn ? `translate(${x} -88) scale(.8)` : 'translate(0 -72) scale(1.5)'"
      />
    </g>
    <g transform="translate(0 -10)"><ChameleonFigure /></g>
  </svg>
</template>
