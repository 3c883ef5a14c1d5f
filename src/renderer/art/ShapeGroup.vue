<script setup lang="ts">
import type { Shape } from './shapes'

defineProps<{ shapes: readonly Shape[] }>()
</script>

<template>
  <g>
    <path v-for="(shape, index) in shapes" :key="index" v-bind="shape" />
  </g>
</template>
