export const SEATS = 4
export const ROUNDS_A_LAP = SEATS

export const RULES = {
  standard: { laps: 2, keyCardsEach: 2, reports: true, breaksTies: true },
  original: { laps: 1, keyCardsEach: 0, reports: false, breaksTies: false },
}

export const FOUR_SCORES = {
  'mission-complete': 2,
  'mission-complete-unmasked': 3,
  'mission-failed': 3,
  'mission-failed-unsuspected': 5,
}
