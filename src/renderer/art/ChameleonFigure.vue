<script setup lang="ts">
import { useId } from 'vue'
import ShapeGroup from './ShapeGroup.vue'
import { fill, IVORY, line, oval, polar } from './shapes'

const NIGHT = 'var(--night)'
const STEPS = 140

/** One edge of the tapering spiral tail: 1 is the outer, -1 the inner. */
function tailEdge(side: number): string[] {
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const along = step / STEPS
    const radius = 29 * (1 - along) ** 1.25 + 3 + side * (7.5 * (1 - along) ** 1.6 + 1.5)
    return polar(radius, Math.PI * (1 - 3.6 * along), 48, 122)
  })
}

const id = useId()
const skin = `url(#${id})`
const tail = [...tailEdge(1), ...tailEdge(-1).reverse()].join(' ')
const BODY = `M140 48C112 18 62 24 32 60Q5 92 7 122L${tail}C24 98 42 85 60 89C88 97 116 106 146 86Z`
const HEAD = 'M128 62C130 48 126 36 131 22C152 26 182 46 192 70C194 80 180 86 170 90C148 101 126 88 128 62Z'
const NEAR_LEGS =
  'M84 72C94 76 104 88 105 95Q105 100 100 112C107 113 109 121 105 122Q101 123 96 118C92 124 86 124 87 119Q88 115 92 112L93 98C84 95 76 91 72 84' +
  'M114 72Q109 88 111 98Q113 103 125 112C120 116 119 122 123 122Q127 122 130 118C135 123 141 122 139 117Q137 112 132 109L122 96Q127 88 128 79'
const FAR_LEGS =
  'M126 90 145 103 147 116C141 119 142 126 146 125L151 122C156 130 162 128 160 124Q158 119 154 116L153 100 142 84Z' +
  'M74 86Q68 98 74 103L84 111Q78 128 84 127L93 121 90 106 82 98 90 90Z'

const SHAPES = [
  line(NIGHT, 1.6, FAR_LEGS, '#3592a3'),
  // A dotted stroke along the spine makes the crest.
  { ...line(skin, 9, 'M128 39C100 20 60 28 32 60Q20 74 14 89'), 'stroke-dasharray': '0 10.5' },
  line(NIGHT, 2, BODY, skin),
  fill('#06100d2b', 'M25 116C24 92 42 77 62 81Q104 96 132 80L140 89C114 105 88 96 60 88 42 85 26 96 25 116'),
  fill('#ffffff4d', oval(29, 78, 3.6) + oval(20, 92, 3.2) + oval(16, 107, 2.8) + oval(16, 122, 2.4) + oval(21, 136, 2)),
  fill(
    '#ffffff4d',
    'M36 60Q50 68 53 80 56 62 46 50ZM58 42Q72 54 73 66 79 50 70 37ZM84 34Q96 50 94 68 104 52 97 34ZM110 37Q116 50 113 64 123 52 121 42Z',
  ),
  line(NIGHT, 1.6, NEAR_LEGS, skin),
  line(NIGHT, 2, HEAD, skin),
  fill('#ffffff40', 'M134 27Q160 34 176 52 156 38 136 42Z'),
  fill('#06100d2b', 'M191 75Q172 85 156 81Q146 88 131 76C142 100 166 94 191 77'),
  line(NIGHT, 2, 'M191 75Q165 88 146 76M183 66h.1'),
  line(NIGHT, 2, oval(157, 59, 13.5), 'var(--iris-green)'),
  line('#06100d50', 1.2, oval(158, 59, 9.5)),
  fill('var(--brass-bright)', oval(159.5, 59, 6.5)),
  fill(NIGHT, oval(160, 59, 4.3)),
  fill(IVORY, oval(162, 59.5, 1.3)),
  line(NIGHT, 1.8, 'M144.5 53.5 170.3 56.5A13.5 13.5 0 0 0 144.5 53.5', '#2fb88f'),
]
</script>

<template>
  <g>
    <linearGradient :id="id" gradientUnits="userSpaceOnUse" x1="165" y1="45" x2="25" y2="125">
      <stop offset=".1" stop-color="var(--iris-green)" />
      <stop offset=".55" stop-color="var(--iris-blue)" />
      <stop offset=".9" stop-color="var(--iris-violet)" />
    </linearGradient>
    <ShapeGroup :shapes="SHAPES" />
  </g>
</template>
