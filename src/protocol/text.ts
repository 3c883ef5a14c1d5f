import { LIMITS } from './limits'

const CONTROLS = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u2060]/gu
const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}]/gu

/** One line of plain text: nothing that could steer a terminal or reorder the text around it. */
export function cleanText(text: string): string {
  const line = text.replace(/\s/g, ' ').replace(CONTROLS, '').replace(/ +/g, ' ').trim().normalize()
  return INVISIBLE.test(line) ? '' : line
}

/** Full-width letters fold to plain ones in a name, but not in talk, where Chinese punctuation must survive. */
export const cleanName = (name: string) => cleanText(name.normalize('NFKC'))

export const lengthOf = (text: string) => Array.from(text).length

export const nameFits = (name: string) => lengthOf(name) + (name.match(WIDE)?.length ?? 0) <= LIMITS.nameWidth
