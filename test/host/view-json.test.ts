import { expect, test } from 'vitest'
import { range, viewFor, viewPartsOf } from '../../src/game'
import { matchWriter } from '../../src/host/net/view-json'
import { SIZES } from '../game/party-tables'
import { randomGame, VARIANTS } from '../game/tables'

const TABLES = [...VARIANTS, ...SIZES.map((seats) => ['party', 'standard', seats])]
const MATCH = { id: 'table-1', gameNumber: 1 }

const statesOf = ([mode, rules, seats]) => range(20).flatMap((seed) => randomGame(mode, rules, seed, seats).states)

/** What an onlooker and then each seat is sent. */
function writtenViews(game) {
  const { common, own } = viewPartsOf(game)
  const write = matchWriter(MATCH, common, own(null))
  return [null, ...range(game.deal.roles.length)].map((seat) => ({ seat, ...write(null, own(seat)) }))
}

test.each(TABLES.map((table) => [table]))('%j: a view that is written in parts reads as a whole one', (table) => {
  for (const game of statesOf(table)) {
    for (const { seat, json } of writtenViews(game)) {
      expect(JSON.parse(json)).toEqual({ ...MATCH, guess: null, game: viewFor(game, seat) })
    }
  }
})

test.each(TABLES.map((table) => [table]))(
  "%j: with its filler, each seat's view is as long as an onlooker's",
  (table) => {
    for (const game of statesOf(table)) {
      const lengths = writtenViews(game).map(({ json, filler }) => Buffer.byteLength(json) + filler)
      expect(new Set(lengths).size).toBe(1)
    }
  },
)
