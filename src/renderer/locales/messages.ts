import { en } from './en'
import { zh } from './zh'

export const MESSAGES = { en, zh }

export type Language = keyof typeof MESSAGES

type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Paths<Tree[Key]>}`
}[keyof Tree & string]

/** A key that is missing from either language fails the type check. */
export type MessageKey = Paths<typeof MESSAGES.en>
