import type { ModeName, Rules } from '../game'

const NAMES = { four: 'Four', duel: 'Duel', standard: 'Standard', original: 'Original' }

export const titleOf = ({ mode, rules }: { mode: ModeName; rules: Rules }) => `${NAMES[mode]}, ${NAMES[rules]} rules`

export const counted = (count: number, one: string, many: string) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`

const FILE_TROUBLES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
}

export function fileTrouble(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException
  return FILE_TROUBLES[code] ?? message
}
