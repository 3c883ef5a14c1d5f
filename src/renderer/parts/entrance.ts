import type { Directive } from 'vue'
import { useTable } from '../stores/table'

/** Gives an element an entrance from motion.css, unless the window is only catching up with the table. */
export const vEntrance: Directive<HTMLElement, string> = {
  beforeMount(element, { value }) {
    if (useTable().live) element.dataset.entrance = value
  },
}
