import type { Fault } from '../game'
import type { RecordsFault } from '../host'

const IMPOSSIBLE: Record<Fault['field'], string> = {
  keywords: 'there must be three cards of different ranks',
  roles: 'these rules never deal these roles',
  missions: 'Four gives each seat one of the missions 1 to 4, and the Duel has none',
  hands: 'each seat is dealt four cards that are nowhere else, two or more of them key cards in Four under Standard',
  deck: 'it must hold each card that was not dealt, once',
  passes: 'these are not the rounds that the rules play',
  reports: 'they are not what HQ would report after these passes',
  votes: 'Four has one vote a seat, and the Duel has none',
  calls: 'the Duel has one final call a seat, and Four has none',
  points: 'they are not what this game scores',
}

const REFUSED: Record<Exclude<Fault['reason'], 'impossible'>, string> = {
  'wrong-route': 'this round has another courier or receiver',
  'game-over': 'the game was already over',
  'not-your-turn': "it was another seat's move",
  'wrong-action': 'the game was waiting for another kind of move',
  'already-decided': 'this seat had already decided',
  'card-not-held': 'the courier does not hold this card',
  'signal-required': 'the signal is empty',
  'bad-phrase': 'the stock phrase is incomplete',
  'claim-required': 'the claim is missing',
  'claim-not-allowed': 'only the Duel under Standard has claims',
  'must-tell-truth': "an agent's claim must be true",
  'must-lie': "one of a chameleon's two claims must be false",
  'stance-not-allowed': 'a stance in the Duel is agree or disagree',
  'disagree-spent': 'a player may disagree only once a game',
  'bad-vote': 'a vote must be for another player',
}

function explainRule({ field, index, reason }: Fault): string {
  const why = reason === 'impossible' ? IMPOSSIBLE[field] : REFUSED[reason]
  if (index === undefined) return `${field}: ${why}`
  return `${field}[${index}] (${field === 'passes' ? `round ${index + 1}` : `seat ${index}`}): ${why}`
}

/** Why a file is refused, in one line. */
export function explainFault(fault: RecordsFault): string {
  switch (fault.kind) {
    case 'empty':
      return 'it holds no game record'
    case 'not-json':
      return `game ${fault.game} is not JSON in UTF-8`
    case 'newer-format':
      return `game ${fault.game} is in a newer format; update Chameleon to read it`
    case 'bad-field':
      return `game ${fault.game}, ${fault.path.replace(/\.(\d+)/g, '[$1]')}: missing, or not a value that it can have`
    case 'against-rules':
      return `game ${fault.game}, ${explainRule(fault.fault)}`
  }
}
