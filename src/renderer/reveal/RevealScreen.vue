<script setup lang="ts">
import { useIntervalFn, usePreferredReducedMotion } from '@vueuse/core'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { fatesOf } from '../../game'
import type { MatchView } from '../../protocol'
import UiIcon from '../art/UiIcon.vue'
import { useLesson } from '../learn/lesson'
import { vEntrance } from '../parts/entrance'
import { catchFocus } from '../parts/focus'
import { useTable } from '../stores/table'
import DebriefSheet from '../study/DebriefSheet.vue'
import LatestTalk from '../table/LatestTalk.vue'
import PassTrail from '../table/PassTrail.vue'
import { t } from '../words'
import NextGame from './NextGame.vue'
import { courseOf, outcomeOf, type GameResult } from './outcome'
import RevealedPlayer from './RevealedPlayer.vue'
import RevealStamp from './RevealStamp.vue'

const STAGE = { votes: 0, roles: 1, passes: 2, scores: 3 }
const STAGE_MS = 1700
/** A big screen has nobody to press its button. */
const ONLOOKER_MS = 9000

const props = defineProps<{ match: MatchView; result: GameResult; staged: boolean }>()
const emit = defineEmits<{ seen: [] }>()
const table = useTable()
const lesson = useLesson()
const heading = useTemplateRef('heading')
const debriefing = ref(false)

const calm = usePreferredReducedMotion().value === 'reduce'
const stage = ref(props.staged && table.live && !calm ? STAGE.votes : STAGE.scores)
const { pause } = useIntervalFn(() => (stage.value < STAGE.scores ? stage.value++ : pause()), STAGE_MS)
if (props.staged && table.seat === null && props.match.standings.winners) {
  useIntervalFn(() => debriefing.value || emit('seen'), STAGE_MS * STAGE.scores + ONLOOKER_MS)
}

const record = computed(() => props.result.record)
const outcome = computed(() => outcomeOf(record.value, table.faces))
const headline = computed(() =>
  stage.value >= STAGE.roles ? outcome.value.headline : t(record.value.votes ? 'reveal.votes' : 'reveal.calls'),
)

onMounted(() => catchFocus(heading.value))
watch(stage, () => catchFocus(heading.value), { flush: 'post' })
</script>

<template>
  <main class="reveal" data-reveal>
    <div class="story" tabindex="0" role="group" :aria-label="t('table.over')">
      <h2 ref="heading" tabindex="-1">
        <span :key="headline" v-entrance="'pop'">{{ headline }}</span>
      </h2>
      <RevealStamp :record :mission-shown="stage >= STAGE.passes" :score-shown="stage >= STAGE.scores" />
      <ul class="players">
        <RevealedPlayer
          v-for="(total, seat) in match.standings.totals"
          :key="seat"
          :result
          :seat
          :total
          :role-shown="stage >= STAGE.roles"
          :score-shown="stage >= STAGE.scores"
        />
      </ul>
      <div class="passes" :class="{ veiled: stage < STAGE.passes }">
        <PassTrail
          :game="courseOf(record)"
          :passes="record.passes"
          :fates="fatesOf(record)"
          :faces="table.faces"
          class="trail"
        />
      </div>
    </div>
    <div class="row wrap centred actions">
      <p v-if="lesson.active" class="row moral" :class="{ veiled: stage < STAGE.scores }">
        <UiIcon name="cap" />{{ lesson.says }}
      </p>
      <LatestTalk v-else class="banter" />
      <button v-if="stage < STAGE.scores" class="button" data-skip @click="stage = STAGE.scores">
        <UiIcon name="skip" />{{ t('reveal.skip') }}
      </button>
      <template v-else>
        <button class="button" @click="debriefing = true"><UiIcon name="search" />{{ t('reveal.debrief') }}</button>
        <NextGame :match @seen="emit('seen')" />
      </template>
    </div>
    <DebriefSheet v-if="debriefing" :record :players="table.players" @close="debriefing = false" />
  </main>
</template>

<style scoped>
.reveal {
  display: grid;
  grid-template: minmax(0, 1fr) auto / 100%;
}

.story {
  position: relative;
  display: grid;
  align-content: safe center;
  justify-items: center;
  gap: clamp(0.4rem, 2.4dvh - 0.4rem, 2rem);
  padding: var(--space-1) var(--space-2);
  overflow-y: auto;
  outline-offset: -0.3rem;
  text-align: center;
}

h2 {
  font-size: clamp(1.25rem, min(5vw, 5dvh), var(--text-hero));
}

h2 span {
  display: block;
}

.players {
  display: grid;
  gap: var(--space-1);
  width: min(100%, 62rem);
}

.passes {
  display: grid;
  gap: var(--space-1);
  font-size: clamp(var(--text-small), 2.3dvh, var(--text-large));
  transition: opacity var(--slow);
}

.actions > .banter,
.moral {
  flex: 0 1 26rem;
  margin: 0;
}

.moral {
  flex-basis: 34rem;
  font-size: var(--text-small);
  line-height: 1.2;
}

.moral svg {
  color: var(--brass-bright);
}

.veiled {
  visibility: hidden;
  opacity: 0;
}

.trail {
  font-size: clamp(0.95rem, min(4.4vw, 3.3dvh), 1.7rem);
}

.actions {
  padding: var(--space-2) var(--space-2) clamp(0.5rem, 6dvh - 1.8rem, 2rem);
}

@media (min-width: 37.5em) {
  .players {
    grid-auto-columns: minmax(0, 18rem);
    grid-auto-flow: column;
    justify-content: center;
    gap: clamp(0.25rem, 1.2vw, 1rem);
  }
}

@media (min-width: 37.5em) and (max-height: 30em) {
  .actions > .banter,
  .moral {
    flex: 1 1 10rem;
  }

  .trail {
    grid-auto-flow: column;
    gap: 1.5em;
    font-size: 0.95rem;
  }
}
</style>
