import { describe, expect, test } from 'vitest'
import { PHRASES } from '../../src/game'
import { phrasesEn } from '../../src/renderer/locales/phrases.en'
import { phrasesZh } from '../../src/renderer/locales/phrases.zh'
import { speak } from '../../src/renderer/locales/speech'

const nameOf = (seat) => ['Lin', 'Mei'][seat]
const slotsOf = (wording) => (wording.match(/\{\w+\}/g) ?? []).sort()

describe.each([
  ['en', phrasesEn],
  ['zh', phrasesZh],
])('%s', (language, phrases) => {
  test('every phrase has several wordings, each with the placeholders of its key', () => {
    for (const [key, text] of Object.entries(PHRASES)) {
      expect(new Set(phrases[key]).size, key).toBeGreaterThan(2)
      for (const wording of phrases[key]) expect(slotsOf(wording), wording).toEqual(slotsOf(text))
    }
  })

  test('a phrase with nothing filled in has gaps, not placeholders', () => {
    for (const key of Object.keys(PHRASES)) expect(speak({ key }, language, nameOf)).not.toMatch(/[{}]|undefined/)
  })
})

test.each([
  [{ key: 'lost', seat: 0, ranks: ['7'] }, 'My 7 went to Lin and HQ never got it', '我的 7 传给了Lin，总部却没收到'],
  [{ key: 'hold', ranks: ['T', 'J'] }, 'I hold 10 and J', '我有 10、J'],
  [{ key: 'send', ranks: ['7', 'J'] }, 'Send 7 or J', '请传 7 或 J'],
  [{ key: 'torn', seat: 0, other: 1 }, "It's Lin or Mei", '不是Lin就是Mei'],
  [{ key: 'cleared', seat: 1, count: 0 }, 'A count of 0 clears Mei', '回报是 0，可以排除Mei'],
  [{ key: 'trustMe', variant: 6 }, 'Would I lie to you?', '我还能骗你吗？'],
  ['{seat} <b>hi</b>', '{seat} <b>hi</b>', '{seat} <b>hi</b>'],
])('%j reads as %s', (speech, en, zh) => {
  expect([speak(speech, 'en', nameOf), speak(speech, 'zh', nameOf)]).toEqual([en, zh])
})

test('a name is never read as a placeholder or a replacement pattern', () => {
  expect(speak({ key: 'torn', seat: 0, other: 1 }, 'en', (seat) => ['{other}', "$& $'"][seat])).toBe(
    "It's {other} or $& $'",
  )
})
