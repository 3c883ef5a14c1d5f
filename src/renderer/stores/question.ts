import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export interface Question {
  /** Names the step, and is also the button that takes it. */
  title: string
  /** What it costs, and whom. */
  text: string
}

/** The one way to ask before whatever ends a match or unseats someone. */
export const useQuestion = defineStore('question', () => {
  const open = shallowRef<Question | null>(null)
  let settle: (yes: boolean) => void = () => {}

  function answer(yes: boolean) {
    open.value = null
    settle(yes)
  }

  /** Whether the player said yes. A newer question, or a change of screen, is a no. */
  function ask(question: Question): Promise<boolean> {
    answer(false)
    open.value = question
    return new Promise((resolve) => (settle = resolve))
  }

  return { open, ask, answer }
})
