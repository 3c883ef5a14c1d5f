<script setup lang="ts">
import { RANKS } from '../../game'
import './art.css'
import { RANK_STROKES } from './glyphs'
import ShapeGroup from './ShapeGroup.vue'
import { fill, IVORY, line, oval } from './shapes'

defineProps<{ mission: number }>()

const STAMP = '#22384f'
const DOSSIER = [
  fill('#a87c3c', 'M0 6Q0 0 6 0H40Q44 0 46 4L50 10H94Q100 10 100 16V130H0Z'),
  fill(IVORY, 'M6 17 93 14 94 40H6Z'),
  fill('#dcb670', 'M0 27Q0 23 4 23H96Q100 23 100 27V134Q100 140 94 140H6Q0 140 0 134Z'),
  line('#a87c3c', 2, 'M12 126H50M12 132H36M76 129H88'),
  line(STAMP, 3.5, oval(50, 78, 41)),
  fill(STAMP, oval(50, 78, 36)),
  line('#5d6568', 2, 'M80 16V33A3.5 3.5 0 0 0 87 33V11A5.5 5.5 0 0 0 76 11V29'),
]
</script>

<template>
  <svg class="art" viewBox="0 0 100 140" aria-hidden="true">
    <ShapeGroup :shapes="DOSSIER" />
    <path
      v-bind="line(IVORY, 3.8, RANK_STROKES[RANKS[mission - 1] ?? 'A'])"
      transform="translate(50 77) rotate(-6) scale(2.3 2.1)"
    />
  </svg>
</template>
