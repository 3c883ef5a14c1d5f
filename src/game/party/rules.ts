export const SEATS = { min: 3, max: 8, usual: 5 }
export const DISPATCHES = 2
export const PASSES_A_DISPATCH = 5
export const KEY_CARDS = 9

export const SIDES = ['agents', 'chameleons'] as const
export type Side = (typeof SIDES)[number]

/** How a dispatch ends: a lie is turned up, too few passes are left, or all its slots are filled. */
export const ENDINGS = ['caught', 'short', 'sent'] as const
export type Ending = (typeof ENDINGS)[number]

export const PARTY_SCORES = {
  'agents-won': 2,
  'chameleons-won': 3,
  'right-vote': 1,
  'took-vote': 1,
}

export const chameleonsAt = (seats: number) => (seats < 6 ? 1 : 2)
