import type { PartyPhraseKey } from '../../game'

export const partyPhrasesEn: Record<PartyPhraseKey, readonly string[]> = {
  genuine: ['One genuine {ranks}', "Here's the {ranks}", "It's the {ranks}, I promise", 'The {ranks}, fair and square'],
  smoke: ['Nothing I hold fits', "Sorry, I can't fill a slot", 'No use to us, any of my cards'],

  checkedSuspect: [
    "I had to look. I'm not sure of you, {seat}",
    "I wasn't taking that on trust from {seat}",
    'I have my doubts about {seat}, so I checked',
  ],
  checkedSpare: [
    'We had a pass to spare, so I looked',
    'Nothing personal. We could afford a check',
    'Just a spot check',
  ],
  noSpare: [
    'No pass to spare, so I took it on trust',
    "We couldn't afford to burn that one",
    'No room left for a check',
  ],
  burnt: [
    'That was a true {ranks} you burnt, {seat}',
    '{seat} just cost us a good {ranks}',
    'There goes a real {ranks}, {seat}',
  ],

  choseHolder: [
    'Over to {seat}, who claims the {ranks}',
    'You said you had the {ranks}, {seat}',
    '{seat} can do the {ranks} next',
  ],

  liar: ['{seat} was caught lying', 'We all saw that card, {seat}', 'Only a chameleon can lie, and {seat} did'],
  shortCount: [
    'HQ counted {count}, and {seat} gave one of those cards',
    'HQ said {count}, so somebody lied. {seat} filled a slot',
    'A count of {count}, with a card from {seat} in there',
  ],
  allTrue: [
    'HQ counted three, so {seat} told the truth',
    'All three were true, the card from {seat} included',
    'Nothing wrong with the card from {seat}',
  ],
  notAGiver: [
    '{seat} put nothing into the bad dispatch',
    "The false card can't have come from {seat}",
    '{seat} filled none of those slots',
  ],
  wasted: [
    '{seat} spent a pass on a smoke screen',
    'That smoke screen cost us a pass, {seat}',
    'We got nothing but smoke from {seat}',
  ],
  heldBack: [
    '{seat} claimed the {ranks}, then laid a smoke screen',
    'What happened to your {ranks}, {seat}?',
    'You said you had the {ranks}, {seat}. Why the smoke?',
  ],

  twoOfThree: ['Two out of three will do', 'Wrong vote, right result', "We'll take that"],
  framed: ['The vote went to the wrong one', 'You unmasked one of your own', 'Most votes for an agent. How kind'],
}
