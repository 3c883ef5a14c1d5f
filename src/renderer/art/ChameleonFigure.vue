<script setup lang="ts">
import { useId } from 'vue'
import ShapeGroup from './ShapeGroup.vue'
import { fill, IVORY, line, oval, polar } from './shapes'

const NIGHT = 'var(--night)'
const STEPS = 70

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
const BODY = `M140 48C112 18 62 24 32 60Q5 92 7 122L${tail}C24 102 42 84 62 87C88 102 122 102 146 86Z`
const HEAD = 'M128 62C130 48 126 36 131 22C152 26 182 46 192 70C194 80 180 86 170 90C148 101 126 88 128 62Z'
const LEGS = 'M72 72 94 94 88 116M120 74 112 97 131 112'
const TOES = 'M80 124 88 116 97 120M124 119 131 112 140 118'

const SHAPES = [
  line('#2d7f8c', 7, 'M80 88 72 103 76 118M136 88 152 104 154 119'),
  line(
    skin,
    2,
    'M22 74 19 63 30 62 29 51 41 51 42 40 53 42 57 31 67 36 73 26 82 32 90 24 97 32 107 26 111 35 122 33 124 44',
    skin,
  ),
  line(NIGHT, 2, BODY, skin),
  fill('#06100d2b', 'M25 118C24 92 42 76 64 78Q100 94 132 76L140 88C118 102 88 101 62 86 42 83 25 100 25 118'),
  fill(
    '#ffffff4d',
    'M36 60Q50 68 53 80 56 62 46 50ZM58 42Q72 54 73 66 79 50 70 37ZM84 34Q96 52 93 76 104 54 97 34ZM110 37Q116 50 113 64 123 52 121 42Z',
  ),
  line('#06100d80', 13, 'M82 83 94 94 88 114M117 84 112 97 129 110'),
  line(NIGHT, 8.5, TOES),
  line(skin, 10, LEGS),
  line(skin, 5.5, TOES),
  line(NIGHT, 2, HEAD, skin),
  fill('#ffffff40', 'M134 27Q160 34 176 52 156 38 136 42Z'),
  fill('#06100d2b', 'M191 75Q170 86 146 79L133 79C144 99 166 92 191 77'),
  line(NIGHT, 2, 'M191 75Q168 86 148 78M183 66h.1'),
  line(NIGHT, 2, oval(157, 59, 13.5), 'var(--iris-green)'),
  line('#06100d50', 1.2, oval(158, 59, 9.5)),
  fill('var(--brass-bright)', oval(159.5, 59, 6.5)),
  fill(NIGHT, oval(160, 59, 4.3)),
  fill(IVORY, oval(161.5, 57.5, 1.4)),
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
