<script setup lang="ts">
import './art.css'
import ShapeGroup from './ShapeGroup.vue'
import { both, BRASS, BRASS_DEEP, fill, IVORY, line, oval } from './shapes'

const FELT = 'var(--felt)'

const HALF = [
  line(BRASS_DEEP, 0.7, both('M0 0L0-60M0 0L10-60M0 0L21-60M0 0L33-53M0 0L40-42M0 0L40-27M0 0L40-13M0 0L40 0')),
  line(BRASS, 1.1, both('M0-60L30-60L30-55L35-55L35-50L40-50L40 0')),
  fill(BRASS, both('M38-61L41-58L38-55L35-58')),
]
const CENTRE = [
  line(BRASS, 1.3, 'M0-44 31 0 0 44-31 0Z', FELT),
  line(BRASS_DEEP, 0.8, 'M0-37 26 0 0 37-26 0Z', 'var(--felt-lit)'),
  line(BRASS, 1.4, 'M-18 0Q0-19 18 0 0 19-18 0', FELT),
  line(BRASS, 1.1, both('M0-14L0-24M6-13L8-18M0 14L0 24M6 13L8 18')),
  fill(BRASS, oval(0, 0, 6.5)),
  fill(FELT, oval(0, 0, 2.8)),
]
</script>

<template>
  <svg class="art" viewBox="0 0 100 140" aria-hidden="true">
    <rect x=".5" y=".5" width="99" height="139" rx="8" :fill="IVORY" stroke="#c9bc98" />
    <rect x="5" y="5" width="90" height="130" rx="4.5" fill="#123529" />
    <g transform="translate(50 70)">
      <ShapeGroup :shapes="HALF" />
      <g transform="rotate(180)"><ShapeGroup :shapes="HALF" /></g>
      <ShapeGroup :shapes="CENTRE" />
    </g>
  </svg>
</template>
