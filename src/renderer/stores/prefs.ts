import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, watchEffect } from 'vue'
import type { Profile } from '../../protocol'
import { AVATARS, cleanName, nameFits } from '../../protocol/plain'
import type { Language } from '../locales/messages'
import { i18n } from '../words'

/** What this browser remembers of its user. */
export const usePrefs = defineStore('prefs', () => {
  const systemLanguage = navigator.language.startsWith('zh') ? 'zh' : 'en'
  const language = useLocalStorage<Language>('language', systemLanguage, { writeDefaults: false })
  const name = useLocalStorage('name', '')
  const avatar = useLocalStorage<Profile['avatar']>(
    'avatar',
    AVATARS[Math.floor(Math.random() * AVATARS.length)] ?? 'fox',
  )
  const muted = useLocalStorage('muted', false)
  const coverHand = useLocalStorage('coverHand', false)

  const profile = computed((): Profile => ({ name: cleanName(name.value), avatar: avatar.value }))
  const nameIsTooLong = computed(() => !nameFits(profile.value.name))

  watchEffect(() => {
    i18n.global.locale.value = language.value
    document.documentElement.lang = language.value === 'zh' ? 'zh-Hans' : 'en'
  })

  return { language, name, avatar, muted, coverHand, profile, nameIsTooLong }
})
