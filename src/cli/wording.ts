import type { ModeName, Rules } from '../game'

const NAMES = { four: 'Four', duel: 'Duel', standard: 'Standard', original: 'Original' }

export const titleOf = ({ mode, rules }: { mode: ModeName; rules: Rules }) => `${NAMES[mode]}, ${NAMES[rules]} rules`

export const counted = (count: number, one: string, many: string) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`
