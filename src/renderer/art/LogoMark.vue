<script setup lang="ts">
import './art.css'
import ChameleonFigure from './ChameleonFigure.vue'
import { SUIT_SHAPES } from './glyphs'
import ShapeGroup from './ShapeGroup.vue'
import { BRASS, INK, IVORY, line, RED } from './shapes'

const CARD = 'M-23-86H23Q29-86 29-80V-10Q29-4 23-4H-23Q-29-4-29-10V-80Q-29-86-23-86Z'
const FRAME = 'M-23.5-80.5H23.5V-9.5H-23.5Z'

const FACE_DOWN = [
  line('var(--night)', 2, CARD, IVORY),
  line(BRASS, 1, FRAME + 'M0-72 17-45 0-18-17-45ZM0-60 9-45 0-30-9-45Z', 'var(--felt-lit)'),
]
const faceUp = (paper: string) => [line('var(--night)', 2, CARD, paper), line(BRASS, 1, FRAME)]
</script>

<template>
  <svg class="art" viewBox="0 0 200 200" aria-hidden="true">
    <g transform="translate(115 194.5) rotate(-19)"><ShapeGroup :shapes="FACE_DOWN" /></g>
    <g transform="translate(123 191) rotate(22)">
      <ShapeGroup :shapes="faceUp('var(--ivory-shade)')" />
      <path :d="SUIT_SHAPES.H" :fill="RED" transform="translate(11 -63) scale(.85)" />
    </g>
    <g transform="translate(118 192)">
      <ShapeGroup :shapes="faceUp(IVORY)" />
      <path :d="SUIT_SHAPES.S" :fill="INK" transform="translate(0 -44) scale(1.7)" />
    </g>
    <g transform="translate(0 -13)"><ChameleonFigure /></g>
  </svg>
</template>
