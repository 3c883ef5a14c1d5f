<script setup lang="ts">
import { useId } from 'vue'
import type { Role } from '../../game'
import './art.css'
import ChameleonFigure from './ChameleonFigure.vue'
import ShapeGroup from './ShapeGroup.vue'
import { both, BRASS, BRASS_DEEP, fill, IVORY, line, oval, rays } from './shapes'

defineProps<{ role: Role }>()

const NIGHT = 'var(--night)'
const id = useId()

const AGENT = [
  line(BRASS, 3, oval(0, 0, 48), NIGHT),
  line('#d9b15c30', 0.8, rays(48, 24, 43) + oval(0, 0, 43)),
  fill(BRASS_DEEP, both('M0 18L18 20L33 28Q20 43 0 43')),
  fill(IVORY, both('M0-10L16-10C17 8 10 19 0 21')),
  fill(IVORY, both('M0 24L9 21L5 39L0 42')),
  fill(NIGHT, both('M0 24L3.5 25L2 29L4 38L0 43')),
  line(NIGHT, 1.5, both('M26 4L12 15L3 42L22 29L17 25L28 21Z'), BRASS),
  fill(NIGHT, both('M0-10L17-10L15.5-2C15 7 3 7 2 0L0 0')),
  line(IVORY, 1, 'M-11 0-8-2M6 0 9-2'),
  line(NIGHT, 1.2, 'M-4 13Q1 14 5 11.5'),
  line(NIGHT, 1.5, 'M-20-15-16-34Q-11-39-1-34 8-41 15-36L20-19 35-20C29-6-20-1-35-11Z', BRASS),
  fill(NIGHT, 'M-19-21Q0-19 18.5-25L20-19Q0-12-20-15Z'),
]
</script>

<template>
  <svg class="art" viewBox="-50 -50 100 100" aria-hidden="true">
    <ShapeGroup v-if="role === 'agent'" :shapes="AGENT" />
    <template v-else>
      <linearGradient :id="id" x1="1" y1="0" x2="0" y2="1">
        <stop offset=".2" stop-color="var(--iris-green)" />
        <stop offset=".8" stop-color="var(--iris-violet)" />
      </linearGradient>
      <circle r="48" :fill="NIGHT" :stroke="`url(#${id})`" stroke-width="3" />
      <path v-bind="line('#56b8e830', 0.8, rays(48, 24, 43) + oval(0, 0, 43))" />
      <path v-bind="line('#4b6f78', 3, 'M-8 20Q12 16 38 21M14 19Q19 22 21 29')" />
      <g transform="translate(-42 -34) scale(.43)"><ChameleonFigure /></g>
    </template>
  </svg>
</template>
