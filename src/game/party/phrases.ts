/** Party's stock phrases. Journals store these keys: never rename or remove one. */
export const PARTY_PHRASES = {
  // Signals.
  genuine: 'A true {ranks}',
  smoke: 'I have nothing for an empty slot',

  // On a stance just taken.
  checkedSuspect: 'I checked because I have doubts about {seat}',
  checkedSpare: 'I checked because we had a pass to spare',
  noSpare: 'We had no pass to spare for a check',
  burnt: '{seat} burnt a true {ranks}',

  // On whom to pass to.
  choseHolder: 'I chose {seat}, who claims {ranks}',

  // On the evidence.
  liar: '{seat} was caught lying',
  shortCount: 'HQ counted {count}, and {seat} gave one of those cards',
  allTrue: 'HQ counted three, so {seat} told the truth',
  notAGiver: '{seat} gave none of the cards in the false dispatch',
  wasted: '{seat} spent a pass on a smoke screen',
  heldBack: '{seat} claimed {ranks} and then laid a smoke screen',

  // After the reveal.
  twoOfThree: 'Two out of three will do',
  framed: 'You voted out an agent',
} as const

export type PartyPhraseKey = keyof typeof PARTY_PHRASES
