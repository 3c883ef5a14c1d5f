import fc from 'fast-check'
import { expect, test } from 'vitest'
import { keepUnchanged } from '../../src/renderer/stores/unchanged'

test('the result always equals the new value, whatever came before', () => {
  const json = fc.jsonValue({ maxDepth: 3 })
  fc.assert(
    fc.property(json, json, (before, next) => JSON.stringify(keepUnchanged(before, next)) === JSON.stringify(next)),
    {
      seed: 1,
      numRuns: 500,
      examples: [
        [[], {}],
        [{ hand: ['7S'] }, { hand: [] }],
        [{ a: null }, { b: null }],
      ],
    },
  )
})

test('what did not change is the same object as before', () => {
  const before = { seats: [{ name: 'Lin' }, { name: 'Mei' }], keywords: ['7H'] }
  const after = keepUnchanged(before, { seats: [{ name: 'Lin' }, { name: 'Bo' }], keywords: ['7H'] })
  expect(after.keywords).toBe(before.keywords)
  expect(after.seats[0]).toBe(before.seats[0])
  expect(after.seats[1]).toEqual({ name: 'Bo' })
})
