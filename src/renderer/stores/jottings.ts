import { computed, reactive } from 'vue'
import { useDrafts } from './drafts'

export const useJottings = () => reactive({ talk: computed({ get: () => useDrafts().talk, set: useDrafts().setTalk }) })
