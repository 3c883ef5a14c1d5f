import { Scoreboard } from '../../src/cli/simulate-figures'
import { bot, playMatches, seededRandom } from '../../src/cli/simulate-table'
import { isKeyCard, isLie, pick, range, rankOf } from '../../src/game'

export const [random, casual, expert] = [bot('random'), bot('casual'), bot('expert')]

export const fourOf = (player) => range(4).map(() => player)

export function playMany(mode, rules, players, games, seed = 1) {
  const matches = playMatches(mode, rules, players, seededRandom(seed))
  return range(games).map(() => matches.next().value)
}

/** The figures of `chameleon simulate` under Standard, by name: a mean, or one a seat. */
export function measure(mode, players, games, seed = 1) {
  const scoreboard = new Scoreboard(mode, 'standard', players.length)
  for (const played of playMany(mode, 'standard', players, games, seed)) scoreboard.add(played)
  return Object.fromEntries(
    scoreboard
      .figures()
      .map(({ name, bySeat, estimates }) => [name, bySeat ? estimates.map(({ mean }) => mean) : estimates[0].mean]),
  )
}

export const silent = (player) => ({ ...player, remark: () => null })

export const byRole = (players) => ({
  act: (sight, rng) => players[sight.view.you.role].act(sight, rng),
  remark: (sight, rng) => players[sight.view.you.role].remark(sight, rng),
})

/** Passes a card that `wanted` accepts if it has one, and otherwise plays as `player`. */
const preferring = (player, wanted) => ({
  ...player,
  act({ view, ...sight }, rng) {
    const cards = view.you.legal.type === 'pass' ? view.you.hand.filter((card) => wanted(card, view)) : []
    return cards.length ? { type: 'pass', card: pick(cards, rng), signal: '…' } : player.act({ view, ...sight }, rng)
  },
})

export const hoarder = preferring(casual, (card, view) => !isKeyCard(card, view.keywords))

/** A keyword that nobody has passed yet, or else any key card; votes at random. */
export const naive = preferring(
  preferring(random, (card, view) => isKeyCard(card, view.keywords)),
  (card, view) => isKeyCard(card, view.keywords) && !view.passes.some((pass) => rankOf(pass.card) === rankOf(card)),
)

/** A casual duellist, but as a chameleon it always lies with the card at `turn`, and only with that. */
export const alwaysLiesAt = (turn) => ({
  ...casual,
  act(sight, rng) {
    const { you, passes, keywords } = sight.view
    if (you.legal.type !== 'pass' || you.role === 'agent') return casual.act(sight, rng)
    const lie = passes.filter((pass) => pass.from === you.seat).length === turn
    const options = you.legal.cards.flatMap(({ card, claims }) => claims.map((claim) => ({ card, claim })))
    const fitting = options.filter((option) => isLie(option, keywords) === lie)
    return { type: 'pass', signal: '', ...pick(fitting, rng) }
  },
})

/** A casual duellist that always disagrees with the card at `turn`. */
export const alwaysChallengesAt = (turn) => ({
  ...casual,
  act(sight, rng) {
    const { you, passes } = sight.view
    if (you.legal.type !== 'stance') return casual.act(sight, rng)
    const now = passes.filter((pass) => pass.to === you.seat).length - 1 === turn
    return { type: 'stance', stance: now ? 'disagree' : 'agree' }
  },
})

export const alwaysCalls = (verdict) => ({
  ...casual,
  act: (sight, rng) =>
    sight.view.phase === 'decide' ? { type: 'call', role: 'agent', verdict } : casual.act(sight, rng),
})
