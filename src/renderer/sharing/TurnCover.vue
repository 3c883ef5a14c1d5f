<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { MatchView } from '../../protocol'
import UiIcon from '../art/UiIcon.vue'
import FaceBadge from '../parts/FaceBadge.vue'
import { useTable } from '../stores/table'
import { t } from '../words'
import PeopleRow from './PeopleRow.vue'
import SharedHuddle from './SharedHuddle.vue'
import { useTurns } from './turns'

const props = defineProps<{ match: MatchView }>()
const table = useTable()
const turns = useTurns()

/** Someone who wants a look out of turn. They are named first, like anyone, so a slip shows nothing. */
const asking = ref<string | null>(null)
const choosing = ref(false)
const named = computed(() => (asking.value ? ({ person: asking.value, to: 'look' } as const) : turns.next))
const face = computed(() => table.faceOf(named.value?.person ?? null))

function choose(person: string | null) {
  asking.value = person
  choosing.value = false
}
watch(
  () => props.match.gameNumber,
  () => choose(null),
)
</script>

<template>
  <section class="cover stack" :class="{ calling: named }" :aria-label="t('sharing.title')" data-cover>
    <template v-if="choosing">
      <p class="label">{{ t('sharing.whoLooks') }}</p>
      <PeopleRow :label="t('sharing.whoLooks')" :people="table.view?.you.people ?? []" @pick="choose" />
      <button class="button quiet" @click="choose(null)">{{ t('common.cancel') }}</button>
    </template>
    <template v-else>
      <div v-if="named && face" :key="named.person" class="call" data-entrance="rise">
        <FaceBadge :face />
        <div role="status">
          <h2>{{ t('sharing.passTo', { name: face.name }) }}</h2>
          <p class="soft">{{ t(`sharing.to.${named.to}`) }}</p>
        </div>
        <button class="button primary" :data-take="named.person" @click="turns.take(named.person)">
          <UiIcon name="eye" />{{ t('sharing.take', { name: face.name }) }}
        </button>
      </div>
      <SharedHuddle v-else-if="match.huddle && table.ownSeats.length" :match />
      <p v-else class="soft">{{ t('sharing.together') }}</p>
      <button v-if="asking" class="button quiet" @click="choose(null)">{{ t('common.cancel') }}</button>
      <button v-else class="button quiet" @click="choosing = true">{{ t('sharing.lookOutOfTurn') }}</button>
    </template>
  </section>
</template>

<style scoped>
.cover {
  flex: none;
  align-items: center;
  gap: var(--space-1);
  width: min(44rem, 100%);
  margin-inline: auto;
  padding: var(--space-3) var(--space-3) var(--space-1);
  border: 1px solid var(--line);
  border-bottom: 0;
  border-radius: var(--radius-large) var(--radius-large) 0 0;
  background: var(--panel);
  text-align: center;
}

.calling {
  border-color: var(--brass-deep);
  background: radial-gradient(ellipse at 50% 0, var(--felt-lit), var(--panel) 75%);
}

.call {
  --face: clamp(2.75rem, 10dvh, 5.5rem);
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: var(--space-2) var(--space-3);
  width: 100%;
  text-align: start;
}

.call .face {
  border-radius: 50%;
  box-shadow: var(--glow);
}

h2 {
  font-size: clamp(1.05rem, min(5vw, 4dvh), var(--text-title));
}

.call .button {
  grid-column: 1 / -1;
}

.quiet {
  min-height: 2rem;
  font-size: var(--text-small);
  font-weight: 400;
}

@media (min-width: 37.5em) {
  .call {
    grid-template-columns: auto 1fr fit-content(40%);
  }

  .call .button {
    grid-column: auto;
    min-height: 3.2rem;
  }
}

@media (max-height: 30em) {
  .cover {
    gap: 0;
    padding-block: var(--space-2) 0;
  }
}
</style>
