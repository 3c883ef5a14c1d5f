import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { LinkFields } from '../../protocol'

export type Sheet = 'rules' | 'scores' | 'talk' | 'ledger' | 'menu' | 'invite' | 'profile'

/** Where this window is when the table does not decide it. */
export const useScreens = defineStore('screens', () => {
  const page = ref<'home' | 'history'>('home')
  const sheet = ref<Sheet | null>(null)
  /** The invitation that opened this window, until it is taken up. */
  const invitation = shallowRef<LinkFields | null>(null)
  return { page, sheet, invitation }
})
