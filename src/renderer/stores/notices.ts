import { refAutoReset } from '@vueuse/core'
import { defineStore } from 'pinia'
import type { ControlRefusal, Refusal } from '../../protocol'
import { t } from '../words'

const SHOWN_MS = 6000

/** The one short message on screen. */
export const useNotices = defineStore('notices', () => {
  const text = refAutoReset('', SHOWN_MS)
  const show = (message: string) => void (text.value = message)
  const refused = (refusal: Refusal | ControlRefusal | 'app-gone') => show(t(`refusal.${refusal}`))
  return { text, show, refused }
})
