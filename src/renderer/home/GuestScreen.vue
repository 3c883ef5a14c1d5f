<script setup lang="ts">
import { ref } from 'vue'
import UiIcon from '../art/UiIcon.vue'
import { useLesson } from '../learn/lesson'
import ModeSheet from '../parts/ModeSheet.vue'
import ProfileEditor from '../parts/ProfileEditor.vue'
import { usePrefs } from '../stores/prefs'
import { useScreens } from '../stores/screens'
import { t } from '../words'
import FrontPage from './FrontPage.vue'
import { joinTable } from './ways-in'

const prefs = usePrefs()
const screens = useScreens()
const lesson = useLesson()
const learning = ref(false)

const join = (watch: boolean) =>
  joinTable({ table: screens.invitation?.table, invite: screens.invitation?.invite, watch })
</script>

<template>
  <FrontPage>
    <section class="panel stack">
      <h2>{{ t(screens.invitation ? 'home.invited' : 'home.notInvited') }}</h2>
      <ProfileEditor v-model:name="prefs.name" v-model:avatar="prefs.avatar" @enter="join(false)" />
      <button class="button primary" @click="join(false)">{{ t('home.takeSeat') }}</button>
    </section>
    <div class="row wrap centred">
      <button class="button quiet" @click="join(true)"><UiIcon name="tv" />{{ t('home.watch') }}</button>
      <button class="button quiet" @click="learning = true"><UiIcon name="cap" />{{ t('common.learn') }}</button>
      <button class="button quiet" @click="screens.sheet = 'rules'">
        <UiIcon name="book" />{{ t('common.rules') }}
      </button>
    </div>
    <ModeSheet v-if="learning" :title="t('common.learn')" @pick="lesson.begin" @close="learning = false" />
  </FrontPage>
</template>
