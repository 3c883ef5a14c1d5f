<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { onMounted, ref, useTemplateRef, watch } from 'vue'
import type { Route, Seat } from '../../game'

interface Point {
  x: number
  y: number
}

const props = defineProps<{ route: Route; seats: number }>()
const svg = useTemplateRef('svg')
const { width, height } = useElementSize(() => svg.value?.parentElement)
/** A run of chevrons, since cards and names may lie on any one part of the way. */
const chevrons = ref<{ transform: string; opacity: number }[]>([])

/** The two handles of a curve: round the corner to a neighbour, and in a bow past the keywords to the seat opposite. */
function bendOf(from: Point, to: Point, felt: DOMRect): [Point, Point] {
  const [across, down] = [Math.abs(from.x - to.x) / felt.width, Math.abs(from.y - to.y) / felt.height]
  if (across < 0.1) {
    // With nobody at the sides, the way is clear all along the rail.
    const inset = props.seats > 2 ? 0.08 : 0
    const x = felt.width * (from.y > to.y ? inset : 1 - inset)
    return [
      { x, y: from.y },
      { x, y: to.y },
    ]
  }
  if (across > 0.6 && down < 0.2) {
    const y = felt.height * 0.06
    return [
      { x: from.x + (to.x - from.x) * 0.1, y },
      { x: to.x + (from.x - to.x) * 0.1, y },
    ]
  }
  const [side, end] = Math.abs(from.x - felt.width / 2) > Math.abs(to.x - felt.width / 2) ? [from, to] : [to, from]
  const corner = { x: side.x + (end.x - side.x) * 0.3, y: end.y + (side.y - end.y) * 0.3 }
  return [corner, corner]
}

function draw() {
  const felt = svg.value?.getBoundingClientRect()
  const portraitOf = (seat: Seat) =>
    svg.value?.parentElement?.querySelector(`[data-seat="${seat}"] [data-anchor]`)?.getBoundingClientRect()
  const [start, finish] = [portraitOf(props.route.from), portraitOf(props.route.to)]
  if (!felt || !start?.width || !finish) return
  const centre = (box: DOMRect) => ({ x: box.x + box.width / 2 - felt.x, y: box.y + box.height / 2 - felt.y })
  const [from, to] = [centre(start), centre(finish)]
  const [first, second] = bendOf(from, to, felt)
  const along = (t: number): Point => {
    const on = (axis: keyof Point) =>
      (1 - t) ** 3 * from[axis] + 3 * t * (1 - t) * ((1 - t) * first[axis] + t * second[axis]) + t ** 3 * to[axis]
    return { x: on('x'), y: on('y') }
  }
  // Walked in small steps, so that the chevrons stand evenly however the curve bends.
  const stops: number[] = []
  for (let t = 0, last = from; t < 1; t += 0.004) {
    const here = along(t)
    if (Math.hypot(here.x - last.x, here.y - last.y) < start.width * 0.32) continue
    stops.push(t)
    last = here
  }
  chevrons.value = stops.map((t) => {
    const [here, ahead] = [along(t), along(t + 0.01)]
    const angle = (Math.atan2(ahead.y - here.y, ahead.x - here.x) * 180) / Math.PI
    const size = (start.width / 12) * (0.7 + t * 0.9)
    return { transform: `translate(${here.x} ${here.y}) rotate(${angle}) scale(${size})`, opacity: 0.35 + t * 0.65 }
  })
}

onMounted(draw)
watch([width, height, () => props.route.from, () => props.route.to], draw, { flush: 'post' })
</script>

<template>
  <svg ref="svg" aria-hidden="true">
    <path v-for="(chevron, index) in chevrons" :key="index" d="M-.5-1 .5 0-.5 1" v-bind="chevron" />
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  fill: none;
  stroke: var(--brass-bright);
  stroke-width: 0.45;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
