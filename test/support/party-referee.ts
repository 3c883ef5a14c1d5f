// Party's rules, written again from the rule book with none of the product's code, to check what was played.
import { expect } from '@playwright/test'

function sideThatTakes({ keywords, hands, passes }, roles: string[]) {
  const empty = new Set(keywords.map(([rank]) => rank))
  const played = new Set()
  const couriers = new Set()
  let trueCards = 0
  let taken: string | null = null
  for (const [made, { from, to, card, claim, stance }] of passes.entries()) {
    expect(taken, 'no pass follows the end').toBeNull()
    expect(hands[from].filter((held) => !played.has(held))).toContain(card)
    played.add(card)
    couriers.add(from)
    const barred = couriers.size < roles.length ? [...couriers] : [from, passes[made - 1].from]
    expect(barred).not.toContain(to)
    if (claim) expect([...empty]).toContain(claim)

    const isLie = claim && claim !== card[0]
    if (isLie) expect(roles[from]).toBe('chameleon')
    if (stance === 'agree') empty.delete(claim)
    if (stance === 'agree' && !isLie) trueCards++

    if (stance === 'disagree' && isLie) taken = 'agents'
    else if (empty.size === 0) taken = trueCards === 3 ? 'agents' : 'chameleons'
    else if (5 - (made + 1) < empty.size) taken = 'chameleons'
  }
  expect(taken, 'the dispatch is played to its end').not.toBeNull()
  return taken
}

/** The points of a game by seat, from its cards and votes alone. Fails the test at any move against the rules. */
export function referee({ roles, dispatches, votes }): number[] {
  const passes = dispatches.flatMap((dispatch) => dispatch.passes)
  expect(passes.slice(1).map(({ from }) => from)).toEqual(passes.slice(0, -1).map(({ to }) => to))
  expect(roles.filter((role) => role === 'chameleon')).toHaveLength(roles.length >= 6 ? 2 : 1)

  const received = roles.map((_, seat) => votes.filter((vote) => vote === seat).length)
  const mostFor = (role) => Math.max(...received.filter((_, seat) => roles[seat] === role))
  const vote = mostFor('chameleon') > mostFor('agent') ? 'agents' : 'chameleons'
  const sides = [...dispatches.map((dispatch) => sideThatTakes(dispatch, roles)), vote]
  const agentsWin = sides.filter((side) => side === 'agents').length >= 2
  return roles.map((role, seat) =>
    role === 'agent'
      ? (agentsWin ? 2 : 0) + (roles[votes[seat]] === 'chameleon' ? 1 : 0)
      : (agentsWin ? 0 : 3) + (vote === 'chameleons' ? 1 : 0),
  )
}
