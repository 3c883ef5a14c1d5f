import { defineStore } from 'pinia'
import { ref } from 'vue'

/** The rounds that stand out in the public area: those that the coach speaks of, or that a suspect had a hand in. */
export const useSpotlight = defineStore('spotlight', () => ({ rounds: ref<readonly number[]>([]) }))
