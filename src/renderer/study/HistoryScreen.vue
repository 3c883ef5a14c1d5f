<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import { onMounted, ref, shallowRef, useTemplateRef } from 'vue'
import type { ControlOutputs } from '../../protocol'
import { LIMITS } from '../../protocol/plain'
import UiIcon from '../art/UiIcon.vue'
import { control } from '../link/control'
import ChoiceRow from '../parts/ChoiceRow.vue'
import { catchFocus } from '../parts/focus'
import PrefButtons from '../parts/PrefButtons.vue'
import { useNotices } from '../stores/notices'
import { useScreens } from '../stores/screens'
import { t } from '../words'
import { faultText } from './fault'
import MatchRow from './MatchRow.vue'
import PlayerFigures from './PlayerFigures.vue'
import UnreadableFiles from './UnreadableFiles.vue'

const PAGE = 20
const TABS = ['matches', 'players'] as const

const screens = useScreens()
const notices = useNotices()
const heading = useTemplateRef('heading')
const history = shallowRef<ControlOutputs['history']>()
const tab = ref<(typeof TABS)[number] | null>('matches')
const shown = ref(PAGE)
const fault = ref('')

const load = async () => (history.value = await control('history', {}))

async function importFile(file: File) {
  fault.value = file.size > LIMITS.importBytes ? t('refusal.too-large') : ''
  const imported = fault.value ? undefined : await control('import', { text: await file.text() })
  if (!imported) return
  if (!imported.ok) return void (fault.value = faultText(imported.refusal))
  notices.show(t('history.imported', { n: imported.value.games }))
  tab.value = 'matches'
  await load()
}

const picker = useFileDialog({ multiple: false, reset: true })
picker.onChange((files) => files?.[0] && importFile(files[0]))

onMounted(() => {
  catchFocus(heading.value)
  return load()
})
</script>

<template>
  <main class="history stack">
    <div class="row">
      <button class="icon-button" :aria-label="t('common.home')" @click="screens.page = 'home'">
        <UiIcon name="arrow-left" />
      </button>
      <h1 ref="heading" class="grow" tabindex="-1">{{ t('home.history') }}</h1>
      <PrefButtons />
    </div>
    <div class="row wrap tools">
      <ChoiceRow
        v-model="tab"
        class="tabs"
        :label="t('history.show')"
        :options="TABS"
        :name-of="(option) => t(`history.${option}`)"
      />
      <button class="button" @click="picker.open()"><UiIcon name="upload" />{{ t('history.import') }}</button>
    </div>
    <p v-if="fault" class="error" role="alert">{{ fault }}</p>
    <p v-if="!history" class="soft">{{ t('history.loading') }}</p>
    <template v-else>
      <UnreadableFiles :files="history.unreadable" />
      <p v-if="history.matches.length === 0" class="panel stack centred soft empty">
        <UiIcon name="history" />{{ t('history.empty') }}
      </p>
      <PlayerFigures v-else-if="tab === 'players'" :matches="history.matches" />
      <template v-else>
        <ul class="stack">
          <MatchRow v-for="match in history.matches.slice(0, shown)" :key="match.id" :match @deleted="load" />
        </ul>
        <button v-if="history.matches.length > shown" class="button" @click="shown += PAGE">
          {{ t('history.more') }}
        </button>
      </template>
    </template>
  </main>
</template>

<style scoped>
.history {
  max-width: 50rem;
  margin: auto;
  padding: var(--space-3);
}

.tools {
  align-items: end;
  justify-content: space-between;
}

.tabs {
  flex: 1 1 9rem;
  max-width: 14rem;
}

.empty {
  padding-block: var(--space-6);
}

.empty svg {
  font-size: 2.5rem;
  stroke-width: 1;
}
</style>
