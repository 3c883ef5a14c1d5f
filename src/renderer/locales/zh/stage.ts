import type { stage as english } from '../en/stage'

export const stage: typeof english = {}
