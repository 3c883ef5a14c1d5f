<script setup lang="ts">
import './art.css'
import ShapeGroup from './ShapeGroup.vue'
import { both, fill, line, oval } from './shapes'

const SEAL = [
  line('currentColor', 4, oval(0, 0, 47)),
  line('currentColor', 4.5, both('M0-12L15 32M13-23Q19-14 13-5M23-29Q33-14 23 1') + 'M-7 10H7L-14 30M-7 10 14 30'),
  fill('currentColor', oval(0, -14, 7)),
]
</script>

<template>
  <svg class="art" viewBox="-50 -50 100 100" aria-hidden="true">
    <ShapeGroup :shapes="SEAL" />
  </svg>
</template>
