// The core of vue-i18n, without its components: those would bring all of Vue into a phone's download.
import { createCoreContext, translate } from '@intlify/core'
import { ref } from 'vue'
import { MESSAGES, type Language, type MessageKey } from './messages'

export const language = ref<Language>('en')

const context = createCoreContext({ messages: MESSAGES })

export const t = (key: MessageKey, values: Record<string, string | number> = {}) =>
  translate(context, key, values, { locale: language.value }) as string
