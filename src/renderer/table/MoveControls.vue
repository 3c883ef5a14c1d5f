<script setup lang="ts">
import { computed } from 'vue'
import type { GameView, OwnView } from '../../game'
import { isWide } from '../room/layout'
import QuickPhrases from '../room/QuickPhrases.vue'
import { useLesson } from '../learn/lesson'
import { useScreens } from '../stores/screens'
import { useSecrets } from '../stores/secrets'
import { useTable } from '../stores/table'
import { useTalk } from '../stores/talk'
import { t } from '../words'
import CallControls from './CallControls.vue'
import PassControls from './PassControls.vue'
import StanceControls from './StanceControls.vue'
import VoteControls from './VoteControls.vue'

const props = defineProps<{ game: GameView; you: OwnView }>()
const [table, talk, screens, lesson, secrets] = [useTable(), useTalk(), useScreens(), useLesson(), useSecrets()]

const stalled = computed(() => (table.isHost ? table.stalledSeat : undefined))

const hint = computed(() => {
  if (!secrets.roleSeen) return t('table.roleHint')
  return t(props.game.passes.length < 3 || props.game.mode === 'duel' ? 'table.keyHint' : 'table.markHint')
})
</script>

<template>
  <div class="move" :data-move="you.legal?.type">
    <PassControls v-if="you.legal?.type === 'pass'" :game :legal="you.legal" />
    <StanceControls v-else-if="you.legal?.type === 'stance'" :game :stances="you.legal.stances" />
    <VoteControls v-else-if="you.legal?.type === 'vote'" :targets="you.legal.targets" />
    <CallControls v-else-if="you.legal?.type === 'call'" />
    <div v-else-if="stalled !== undefined" class="row">
      <button class="button grow" @click="table.send({ type: 'bot', seat: stalled, level: 'casual' })">
        {{ t('lobby.standIn') }}
      </button>
      <button class="button quiet" @click="screens.sheet = 'menu'">{{ t('menu.title') }}</button>
    </div>
    <template v-else-if="!lesson.active">
      <QuickPhrases v-if="!isWide" :game :topics="['hold', 'send', 'suspect', 'trust']" @pick="talk.say" />
      <p class="soft hint">
        {{ hint }}
      </p>
    </template>
  </div>
</template>

<style scoped>
/* As tall as its tallest controls, so that the table does not jump from turn to turn. */
.move {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 0.35rem;
  min-height: 5.75rem;
}

.hint {
  text-align: center;
}
</style>
