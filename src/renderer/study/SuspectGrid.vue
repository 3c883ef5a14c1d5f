<script setup lang="ts">
import { suspectsOf, type GameRecord } from '../../game'
import UiIcon from '../art/UiIcon.vue'
import FaceBadge from '../parts/FaceBadge.vue'
import { faceAt, t, type Face } from '../words'

/** `reportsIn`: how many reports the debrief has reached, which are lit. */
defineProps<{ record: GameRecord; faces: Face[]; reportsIn: number }>()
</script>

<template>
  <section class="suspects">
    <h3 class="label">{{ t('debrief.suspects') }}</h3>
    <div v-for="(seats, lap) in suspectsOf(record)" :key="lap" class="row lap" :class="{ reached: lap < reportsIn }">
      <p class="grow">
        <span class="tag">{{ t('ledger.lap', { n: lap + 1 }) }}</span><br />{{
          t('debrief.said', { n: record.reports?.[lap] ?? 0 })
        }}
      </p>
      <span
        v-for="({ wouldSay, possible }, seat) in seats"
        :key="seat"
        class="suspect"
        :class="{ cleared: !possible }"
        role="img"
        :aria-label="
          t(possible ? 'debrief.possible' : 'debrief.ruledOut', { name: faceAt(faces, seat).name, n: wouldSay })
        "
      >
        <FaceBadge :face="faceAt(faces, seat)" />
        <UiIcon v-if="!possible" name="cross" />
        <b>{{ wouldSay }}</b>
      </span>
    </div>
    <p class="tag">{{ t('debrief.suspectsHelp') }}</p>
  </section>
</template>

<style scoped>
.suspects {
  --face: 2.3rem;
  display: grid;
  gap: var(--space-1);
  font-size: var(--text-small);
  line-height: 1.2;
}

.lap {
  gap: var(--space-3);
  padding: var(--space-1) var(--space-3) var(--space-1) var(--space-2);
  border-radius: var(--radius);
}

.reached {
  background: var(--wash);
}

.suspect {
  position: relative;
  display: flex;
}

.cleared .face {
  filter: grayscale(1) brightness(0.5);
}

.suspect > svg {
  position: absolute;
  width: 100%;
  height: 100%;
  color: var(--bad);
}

b {
  position: absolute;
  right: -0.45em;
  bottom: -0.15em;
  width: 1.3em;
  border-radius: 50%;
  background: var(--ivory);
  color: var(--ink);
  line-height: 1.3;
  text-align: center;
}

.cleared b {
  background: var(--night);
  color: var(--text-soft);
}
</style>
