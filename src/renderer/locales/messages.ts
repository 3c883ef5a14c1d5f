import { front } from './en/front'
import { play } from './en/play'
import { study } from './en/study'
import { front as frontZh } from './zh/front'
import { play as playZh } from './zh/play'
import { study as studyZh } from './zh/study'

export const MESSAGES = {
  en: { ...front, ...play, ...study },
  zh: { ...frontZh, ...playZh, ...studyZh },
}

export type Language = keyof typeof MESSAGES

type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Paths<Tree[Key]>}`
}[keyof Tree & string]

/** A key that is missing from either language fails the type check. */
export type MessageKey = Paths<typeof MESSAGES.en>
