<script setup lang="ts">
import { useTitle } from '@vueuse/core'
import { computed, watch } from 'vue'
import { ATTENTION_MARK } from '../protocol/plain'
import GateScreen from './home/GateScreen.vue'
import GuestScreen from './home/GuestScreen.vue'
import HomeScreen from './home/HomeScreen.vue'
import { controlKey } from './link/control'
import NoticeToast from './parts/NoticeToast.vue'
import RoomScreen from './room/RoomScreen.vue'
import { useNotices } from './stores/notices'
import { usePrefs } from './stores/prefs'
import { useScreens } from './stores/screens'
import { useTable } from './stores/table'
import HistoryScreen from './study/HistoryScreen.vue'
import RulesSheet from './study/RulesSheet.vue'
import { t } from './words'

usePrefs()
const table = useTable()
const screens = useScreens()
const notices = useNotices()

const screen = computed(() => {
  if (table.view) return RoomScreen
  if (table.standing.is !== 'out') return GateScreen
  if (screens.invitation || !controlKey.value) return GuestScreen
  return screens.page === 'history' ? HistoryScreen : HomeScreen
})

watch(screen, (now) => {
  screens.sheet = null
  if (now !== RoomScreen) return
  screens.invitation = null
  screens.page = 'home'
})

useTitle(() => {
  if (table.seat === null) return t('app.name')
  return `${table.game?.you?.legal ? ATTENTION_MARK : ''}${table.nameAt(table.seat)} · ${t('app.name')}`
})
</script>

<template>
  <component :is="screen" />
  <RulesSheet v-if="screens.sheet === 'rules'" :settings="table.view?.settings" @close="screens.sheet = null" />
  <NoticeToast v-if="notices.dialogsOpen === 0" />
</template>
