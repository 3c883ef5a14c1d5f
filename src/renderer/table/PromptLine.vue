<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { opponent, type GameView } from '../../game'
import UiIcon from '../art/UiIcon.vue'
import { useLesson } from '../learn/lesson'
import { catchFocus } from '../parts/focus'
import { useJottings } from '../stores/jottings'
import { useSecrets } from '../stores/secrets'
import { useSpotlight } from '../stores/spotlight'
import { useTable } from '../stores/table'
import { listOf, t } from '../words'
import TurnTimer from './TurnTimer.vue'

const props = defineProps<{ game: GameView }>()
const [table, secrets, jottings, lesson] = [useTable(), useSecrets(), useJottings(), useLesson()]
const spotlight = useSpotlight()
const line = useTemplateRef('line')

const sentence = computed(() => {
  const { route, phase, you, waitingFor } = props.game
  const names = { from: table.nameAt(route?.from), to: table.nameAt(route?.to) }
  const legal = you?.legal
  if (legal?.type === 'pass') {
    if (!secrets.roleSeen && !jottings.draft.card && props.game.passes.length < 2) return t('prompt.peek', names)
    if (!secrets.handOpen) return t('prompt.look', names)
    if (jottings.claimRefused) return t('prompt.claimRefused')
    if (!jottings.draft.card) return t('prompt.pick', names)
    return t(legal.signalRequired ? 'prompt.signal' : 'prompt.claim', names)
  }
  if (legal?.type === 'stance' && !props.game.passes.at(-1)?.faceUp) {
    return t(legal.stances.includes('disagree') ? 'prompt.challenge' : 'prompt.accept', names)
  }
  if (legal?.type === 'vote' && spotlight.rounds.length > 0) return t('prompt.suspect')
  if (you && legal) return t(`prompt.${legal.type}`, { ...names, other: table.nameAt(opponent(you.seat)) })

  if (table.stalledSeat !== undefined) return t('prompt.away', { name: table.nameAt(table.stalledSeat) })
  if (phase === 'pass') return t(route?.to === you?.seat ? 'prompt.passingToYou' : 'prompt.passing', names)
  if (phase === 'stance')
    return t(route?.from === you?.seat ? 'prompt.answeringYou' : 'prompt.answering', {
      ...names,
      what: t(props.game.passes.at(-1)?.claim ? 'prompt.theClaim' : 'prompt.theSignal'),
    })
  return t('prompt.deciding', { names: listOf(waitingFor.map(table.nameAt)) })
})

const coaching = computed(() => lesson.active && !jottings.claimRefused && !props.game.you?.decision)

onMounted(() => catchFocus(line.value))
watch([() => props.game.step, () => lesson.says], () => catchFocus(line.value), { flush: 'post' })
</script>

<template>
  <div ref="line" class="prompt row" :class="{ yours: game.you?.legal, coach: lesson.says }" tabindex="-1">
    <UiIcon v-if="lesson.says" name="cap" />
    <p class="grow" role="status" data-prompt>{{ coaching ? lesson.says : sentence }}</p>
    <button v-if="lesson.waits === 'next'" class="button primary" @click="lesson.goOn()">{{ t('common.next') }}</button>
    <TurnTimer v-if="table.match && table.match.msLeft !== null" :match="table.match" />
  </div>
</template>

<style scoped>
.prompt {
  flex: none;
  min-height: 2.5rem;
  padding: 0.15rem var(--space-2);
  border: 1px solid transparent;
  border-radius: var(--radius);
  font-size: clamp(var(--text-small), 2.3dvh, var(--text-large));
  line-height: 1.2;
  text-align: center;
}

.yours {
  border-color: var(--brass);
  background: var(--brass-wash);
  color: var(--brass-bright);
  font-weight: 600;
}

.coach {
  min-height: 3.9rem;
  padding-block: var(--space-1);
  border-color: var(--brass);
  background: var(--panel-raised);
  color: var(--text);
  font-weight: 400;
  text-align: start;
}

.coach > svg {
  color: var(--brass-bright);
}

.big-screen .prompt {
  font-size: clamp(var(--text-small), 4.2dvh, var(--text-title));
  font-weight: 600;
}
</style>
