<script setup lang="ts">
import { computed, ref } from 'vue'
import type { TableView } from '../../protocol'
import UiIcon from '../art/UiIcon.vue'
import { useLesson } from '../learn/lesson'
import PersonSheet from '../lobby/PersonSheet.vue'
import ConfirmSheet from '../parts/ConfirmSheet.vue'
import FaceBadge from '../parts/FaceBadge.vue'
import ModalSheet from '../parts/ModalSheet.vue'
import PrefButtons from '../parts/PrefButtons.vue'
import { usePrefs } from '../stores/prefs'
import { useScreens } from '../stores/screens'
import { useTable } from '../stores/table'
import { useWindows } from '../stores/windows'
import { faceAt, t } from '../words'
import { useWaysOut } from './ways-out'

const props = defineProps<{ view: TableView }>()
const emit = defineEmits<{ close: [] }>()
const [table, prefs, screens, lesson, windows] = [useTable(), usePrefs(), useScreens(), useLesson(), useWindows()]
const { ways, asked } = useWaysOut()

/** A place in `table.faces`. */
const managed = ref<number | null>(null)
const others = computed(() => {
  const { seats, onlookers, you } = props.view
  return [...seats, ...onlookers].flatMap((one, place) => (one && one.person !== you.person ? [place] : []))
})
</script>

<template>
  <ModalSheet :title="t('menu.title')" @close="emit('close')">
    <div class="row">
      <label v-if="table.seat !== null" class="tick grow"
        ><input v-model="prefs.coverHand" type="checkbox" />{{ t('menu.cover') }}</label
      >
      <PrefButtons />
    </div>
    <button v-if="lesson.active" class="button" @click="table.exit()">
      <UiIcon name="leave" />{{ t('coach.quit') }}
    </button>
    <template v-else>
      <button class="button" @click="screens.sheet = 'profile'"><UiIcon name="pencil" />{{ t('profile.edit') }}</button>
      <button
        v-if="!view.match && table.seat !== null"
        class="button"
        @click="(table.send({ type: 'sit', seat: null }), emit('close'))"
      >
        <UiIcon name="eye" />{{ t('lobby.standUp') }}
      </button>
      <button v-if="view.invitation" class="button" @click="screens.sheet = 'invite'">
        <UiIcon name="qr" />{{ t('lobby.invite') }}
      </button>
      <template v-if="table.isHost">
        <button v-if="view.seats.includes(null)" class="button" @click="windows.add(view.id, 1)">
          <UiIcon name="windows" />{{ t('lobby.openWindow') }}
        </button>
        <button class="button" @click="windows.add(view.id, 1, true)">
          <UiIcon name="tv" />{{ t('lobby.bigScreen') }}
        </button>
        <h3 v-if="others.length" class="label">{{ t('history.players') }}</h3>
        <div class="row wrap">
          <button
            v-for="place in others"
            :key="place"
            class="button"
            :aria-label="t('lobby.manage', { name: table.nameAt(place) })"
            @click="managed = place"
          >
            <FaceBadge :face="faceAt(table.faces, place)" named />
          </button>
        </div>
      </template>
      <button
        v-for="way in ways"
        :key="way.title"
        class="button"
        :class="{ danger: way.warning }"
        @click="way.warning ? (asked = way) : way.go()"
      >
        {{ way.title }}
      </button>
    </template>
    <PersonSheet v-if="managed !== null" :view :place="managed" @close="managed = null" />
    <ConfirmSheet
      v-if="asked?.warning"
      :title="asked.title"
      :text="asked.warning"
      @confirm="asked.go()"
      @close="asked = null"
    />
  </ModalSheet>
</template>
