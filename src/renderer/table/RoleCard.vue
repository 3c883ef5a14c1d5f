<script setup lang="ts">
import { onClickOutside, onKeyStroke } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { GameView, OwnView } from '../../game'
import CardBack from '../art/CardBack.vue'
import MissionCard from '../art/MissionCard.vue'
import RoleEmblem from '../art/RoleEmblem.vue'
import UiIcon from '../art/UiIcon.vue'
import { useLesson } from '../learn/lesson'
import { useSecrets } from '../stores/secrets'
import { missionLabel, t } from '../words'

/** A press this long is a hold, and letting go covers the role again. */
const HOLD_MS = 450

const props = defineProps<{ game: GameView; you: OwnView }>()
const secrets = useSecrets()
const lesson = useLesson()
let pressedAt: number | null = null

const goal = computed(() => {
  const { game, you } = props
  return t(game.mode === 'four' ? `secret.four.${you.role}` : `secret.duel.${game.rules}.${you.role}`)
})

function press(event: PointerEvent) {
  pressedAt = secrets.roleOpen ? null : event.timeStamp
  secrets.roleOpen = !secrets.roleOpen
  ;(event.currentTarget as HTMLElement).setPointerCapture(event.pointerId)
}

function release(event: PointerEvent) {
  if (event.type === 'pointercancel' || event.timeStamp - (pressedAt ?? Infinity) > HOLD_MS) secrets.roleOpen = false
}

/** A click with no pointer behind it comes from a key or a screen reader. */
function activate(event: MouseEvent) {
  if (event.detail === 0) secrets.roleOpen = !secrets.roleOpen
}

const cover = () => (secrets.roleOpen = false)
onClickOutside(useTemplateRef('card'), cover)
onKeyStroke('Escape', cover)
</script>

<template>
  <div ref="card" class="role-card">
    <button
      :class="{ wanted: lesson.active ? lesson.waits === 'role' : !secrets.roleSeen }"
      :aria-expanded="secrets.roleOpen"
      @pointerdown="press"
      @pointerup="release"
      @pointercancel="release"
      @click="activate"
      @contextmenu.prevent
    >
      <CardBack />
      <span class="band"><UiIcon :name="secrets.roleOpen ? 'eye-off' : 'eye'" />{{ t('secret.peek') }}</span>
    </button>
    <div aria-live="polite">
      <div v-if="secrets.roleOpen" class="peek row" data-entrance="rise" :data-role="you.role" @click="cover">
        <span class="emblem"><RoleEmblem :role="you.role" /></span>
        <div class="grow">
          <h2 :class="{ iris: you.role === 'chameleon' }">{{ t(`role.${you.role}`) }}</h2>
          <p>{{ goal }}</p>
        </div>
        <span v-if="you.mission" class="mission" role="img" :aria-label="missionLabel(you.mission)"
          ><MissionCard :mission="you.mission"
        /></span>
      </div>
    </div>
  </div>
</template>

<style scoped>
button {
  position: relative;
  display: block;
  width: calc(var(--hand-card) * 0.95);
  border-radius: 8% / 5.7%;
  box-shadow: var(--shadow-card);
  -webkit-touch-callout: none;
}

.wanted {
  box-shadow: var(--glow);
}

.band {
  position: absolute;
  inset: 50% 4% auto;
  display: grid;
  justify-items: center;
  padding-block: 0.25em;
  border-block: 1px solid var(--brass);
  background: var(--night);
  color: var(--brass-bright);
  font-size: max(0.68rem, var(--hand-card) * 0.16);
  font-weight: 600;
  line-height: 1.1;
  translate: 0 -50%;
}

.peek {
  position: absolute;
  top: 0;
  right: 0;
  left: calc(var(--hand-card) + var(--space-1));
  z-index: 5;

  min-height: calc(var(--hand-card) * 1.6);
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--brass-deep);
  border-radius: var(--radius);
  background: var(--panel-raised);
  box-shadow: var(--shadow);
  font-size: var(--text-small);
  line-height: 1.25;
}

h2 {
  width: fit-content;
}

.emblem {
  flex: none;
  width: calc(var(--hand-card) * 0.95);
}

.mission {
  flex: none;
  width: calc(var(--hand-card) * 0.45);
}
</style>
