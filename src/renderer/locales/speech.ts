import { rankLabel, VOICES, type Phrase, type Seat, type Speech } from '../../game'
import { phrasesEn } from './phrases.en'
import { phrasesZh } from './phrases.zh'
import { voicesEn } from './phrases.voices.en'
import { voicesZh } from './phrases.voices.zh'

const WORDINGS = { en: phrasesEn, zh: phrasesZh }
const VOICED = { en: voicesEn, zh: voicesZh }
const GAP = '…'

type Language = keyof typeof WORDINGS

function listRanks({ key, ranks = [] }: Phrase, language: Language): string {
  const labels = ranks.map(rankLabel)
  // A pass is one card, so asking for several ranks asks for any of them.
  const any = key === 'send' || key === 'lacking' || key === 'willTry'
  if (language === 'zh') return labels.join(any ? ' 或 ' : '、')
  return new Intl.ListFormat('en-GB', { type: any ? 'disjunction' : 'conjunction' }).format(labels)
}

function wordingsOf({ key, voice }: Phrase, language: Language): readonly string[] {
  const name = voice === undefined ? undefined : VOICES[voice]
  return (name && VOICED[language][name][key]) ?? WORDINGS[language][key]
}

/** What a reader of `language` sees, as plain text. Whatever a phrase lacks is left as a gap. */
export function speak(speech: Speech, language: Language, nameOf: (seat: Seat) => string): string {
  if (typeof speech === 'string') return speech
  const wordings = wordingsOf(speech, language)
  const wording = wordings[(speech.variant ?? 0) % wordings.length] ?? GAP
  // One pass with a function, so that nothing in a name is read as a placeholder or a replacement pattern.
  return wording.replace(/\{(\w+)\}/g, (_, slot: 'seat' | 'other' | 'ranks' | 'count') => {
    if (slot === 'ranks') return listRanks(speech, language) || GAP
    const value = speech[slot]
    if (value === undefined) return GAP
    return slot === 'count' ? String(value) : nameOf(value)
  })
}
