<script setup lang="ts">
import { computed, ref } from 'vue'
import { MODE_NAMES, RULE_SETS, type Card, type ModeName, type Rules } from '../../game'
import type { Settings } from '../../protocol'
import UiIcon from '../art/UiIcon.vue'
import type { MessageKey } from '../locales/messages'
import ChoiceRow from '../parts/ChoiceRow.vue'
import ModalSheet from '../parts/ModalSheet.vue'
import PlayingCard from '../parts/PlayingCard.vue'
import { t } from '../words'

const KEYWORDS: Card[] = ['9H', 'QS', '5D']
const HAND: Card[] = ['9C', 'KD', '5S', '2H']

const props = defineProps<{ settings?: Settings }>()
const emit = defineEmits<{ close: [] }>()
const mode = ref<ModeName | null>(props.settings?.mode ?? 'four')
const rules = ref<Rules | null>(props.settings?.rules ?? 'standard')

const sections = computed(() => {
  const [name, set] = [mode.value ?? 'four', rules.value ?? 'standard']
  return [
    { heading: 'goal', text: `help.${name}.goal` },
    { heading: 'round', text: name === 'four' ? 'help.four.round' : (`help.duel.${set}Round` as const) },
    { heading: 'clue', text: `help.${name}.${set}` },
    { heading: 'end', text: `help.${name}.end` },
    { heading: 'advice', text: `help.${name}.advice` },
  ] as const
})

const scoring = computed((): [MessageKey, number][] => {
  if (mode.value === 'four') {
    return [
      ['help.four.rows.complete', 2],
      ['help.four.rows.unmasked', 3],
      ['help.four.rows.failed', 3],
      ['help.four.rows.unsuspected', 5],
    ]
  }
  const onChameleons: [MessageKey, number][] = [
    ['help.duel.rows.caught', 1],
    ['help.duel.rows.fooled', 2],
  ]
  return rules.value === 'original'
    ? onChameleons
    : [...onChameleons, ['help.duel.rows.trusted', 1], ['help.duel.rows.wronged', 1]]
})
</script>

<template>
  <ModalSheet :title="t('common.rules')" wide @close="emit('close')">
    <div class="columns">
      <ChoiceRow
        v-model="mode"
        :label="t('lobby.mode')"
        :options="MODE_NAMES"
        :name-of="(option) => t(`mode.${option}`)"
      />
      <ChoiceRow
        v-model="rules"
        :label="t('lobby.ruleSet')"
        :options="RULE_SETS"
        :name-of="(option) => t(`ruleSet.${option}`)"
      />
    </div>
    <figure class="stack centred">
      <div class="row" aria-hidden="true">
        <PlayingCard v-for="card in KEYWORDS" :key="card" :card />
        <UiIcon name="arrow-right" />
        <PlayingCard v-for="card in HAND" :key="card" :card :keywords="KEYWORDS" />
      </div>
      <figcaption>{{ t('help.keyCards') }}</figcaption>
    </figure>
    <div class="columns">
      <section v-for="{ heading, text } in sections" :key="heading">
        <h3 class="label">{{ t(`help.headings.${heading}`) }}</h3>
        <p>{{ t(text) }}</p>
      </section>
      <section>
        <h3 class="label">{{ t('help.headings.score') }}</h3>
        <p v-for="[text, points] in scoring" :key="text" class="row score">
          <span class="grow">{{ t(text) }}</span><b>{{ points }}</b>
        </p>
      </section>
    </div>
  </ModalSheet>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
  gap: var(--space-3) var(--space-5);
  line-height: 1.45;
}

figure {
  --card: min(3.6rem, 9.5vw);
  padding: var(--space-3);
  border-radius: var(--radius);
  background: radial-gradient(var(--felt-lit), var(--felt));
  font-size: var(--text-small);
}

figure .row {
  gap: var(--space-1);
}

h3.label {
  color: var(--brass);
}

.score {
  border-bottom: 1px solid var(--line);
}

b {
  flex: none;
}
</style>
