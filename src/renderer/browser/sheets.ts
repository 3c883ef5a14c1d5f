import { computed, shallowReactive } from 'vue'

/** The open modal sheets, the top one last. Everything outside that one is out of reach. */
export const sheets = shallowReactive<HTMLDialogElement[]>([])

export const topSheet = computed(() => sheets.at(-1))
