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

  passToMe: ['Pass to me, I hold {ranks}', 'Over here, I can do the {ranks}', "Send it my way. I've got {ranks}"],
  choseHolder: [
    'Over to {seat}, who claims the {ranks}',
    'You said you had the {ranks}, {seat}',
    '{seat} can do the {ranks} next',
  ],
  choseTrusted: ['I picked {seat} as the safest pair of hands', 'Of those I could pick, I doubt {seat} least'],

  liar: ['{seat} was caught lying', 'We all saw that card, {seat}', 'Only a chameleon can lie, and {seat} did'],
  shortCount: [
    'HQ counted {count}, and {seat} gave one of those cards',
    'HQ said {count}, so somebody lied. {seat} filled a slot',
    'A count of {count}, with a card from {seat} in there',
  ],
  allTrue: ['HQ counted three, so {seat} told the truth', 'All three were true, the card from {seat} included'],
  notAGiver: ['{seat} put nothing into the bad dispatch', "The false card can't have come from {seat}"],
  wasted: ['{seat} spent a pass on a smoke screen', 'That smoke screen cost us a pass, {seat}'],
  heldBack: ['{seat} claimed the {ranks}, then laid a smoke screen', 'What happened to your {ranks}, {seat}?'],

  twoOfThree: ['Two out of three will do', 'Close, but it was ours', "We'll take that"],
  framed: ['You picked the wrong one', 'That was an agent you voted for', 'So many votes, and all for an agent'],
}
