<script setup lang="ts">
import { useId } from 'vue'
import type { Avatar } from '../../protocol'
import './art.css'
import { PORTRAITS } from './portraits'
import ShapeGroup from './ShapeGroup.vue'

defineProps<{ avatar: Avatar }>()

const id = useId()
</script>

<template>
  <svg class="art" viewBox="-50 -50 100 100" aria-hidden="true">
    <clipPath :id="id"><circle r="50" /></clipPath>
    <circle r="50" :fill="PORTRAITS[avatar].ground" />
    <circle r="42" fill="#ffffff14" />
    <g :clip-path="`url(#${id})`"><ShapeGroup :shapes="PORTRAITS[avatar].shapes" /></g>
  </svg>
</template>
