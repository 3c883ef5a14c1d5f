<script setup lang="ts">
import { computed } from 'vue'
import { MODE_NAMES, MODES, RULE_SETS, type ModeName } from '../../game'
import type { Settings } from '../../protocol'
import { TURN_TIMERS } from '../../protocol/plain'
import UiIcon from '../art/UiIcon.vue'
import ChoiceRow from '../parts/ChoiceRow.vue'
import { useTable } from '../stores/table'
import { t } from '../words'

const props = defineProps<{ settings: Settings }>()
const table = useTable()
const lengths = computed(() => MODES[props.settings.mode].length)

const timerName = (seconds: number) => (seconds ? t('lobby.seconds', { n: seconds }) : t('lobby.timerOff'))

/** Changes wait their turn, so that a quick second one builds on the first and does not undo it. */
let changing = Promise.resolve(true)
function change(changes: (now: Settings) => Partial<Settings>) {
  changing = changing.then(() => {
    const now = table.view?.settings ?? props.settings
    return table.send({ type: 'settings', settings: { ...now, ...changes(now) } })
  })
}

const setMode = (mode: ModeName | null) => mode && change(() => ({ mode, length: MODES[mode].length.usual }))
const lengthen = (by: number) =>
  change(({ length }) => ({ length: Math.min(Math.max(length + by, lengths.value.min), lengths.value.max) }))
</script>

<template>
  <section v-if="table.isHost && !table.isBigScreen" class="settings stack">
    <div>
      <ChoiceRow
        :label="t('lobby.mode')"
        :options="MODE_NAMES"
        :name-of="(mode) => t(`mode.${mode}`)"
        :model-value="settings.mode"
        @update:model-value="setMode"
      />
      <p class="soft">{{ t(`modeLine.${settings.mode}`) }}</p>
    </div>
    <div>
      <ChoiceRow
        :label="t('lobby.ruleSet')"
        :options="RULE_SETS"
        :name-of="(rules) => t(`ruleSet.${rules}`)"
        :model-value="settings.rules"
        @update:model-value="(rules) => rules && change(() => ({ rules }))"
      />
      <p class="soft">{{ t(`ruleLine.${settings.mode}.${settings.rules}`) }}</p>
    </div>
    <div class="row" role="group" aria-labelledby="length">
      <span id="length" class="label grow">{{ t(`lobby.length.${settings.mode}`) }}</span>
      <button
        class="chip"
        :aria-label="t('lobby.fewer')"
        :disabled="settings.length <= lengths.min"
        @click="lengthen(-1)"
      >
        <UiIcon name="minus" />
      </button>
      <output>{{ settings.length }}</output>
      <button
        class="chip"
        :aria-label="t('lobby.more')"
        :disabled="settings.length >= lengths.max"
        @click="lengthen(1)"
      >
        <UiIcon name="plus" />
      </button>
    </div>
    <ChoiceRow
      :label="t('lobby.timer')"
      :options="TURN_TIMERS"
      :name-of="timerName"
      :model-value="settings.timer"
      @update:model-value="(timer) => timer !== null && change(() => ({ timer }))"
    />
  </section>
  <section v-else class="settings stack">
    <div>
      <h2>{{ t(`mode.${settings.mode}`) }}</h2>
      <p class="soft">{{ t(`modeLine.${settings.mode}`) }}</p>
    </div>
    <div>
      <h2>{{ t(`ruleSet.${settings.rules}`) }}</h2>
      <p class="soft">{{ t(`ruleLine.${settings.mode}.${settings.rules}`) }}</p>
    </div>
    <p class="row">
      <span class="label grow">{{ t(`lobby.length.${settings.mode}`) }}</span><b>{{ settings.length }}</b>
    </p>
    <p class="row">
      <span class="label grow">{{ t('lobby.timer') }}</span><b>{{ timerName(settings.timer) }}</b>
    </p>
  </section>
</template>

<style scoped>
.settings {
  gap: var(--space-4);
}

.soft {
  margin-top: var(--space-1);
}

output {
  width: 2rem;
  font-size: var(--text-large);
  font-weight: 700;
  text-align: center;
}

@media (max-height: 30em) {
  .settings.settings {
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
  }

  .soft {
    font-size: var(--text-tiny);
  }
}
</style>
