/** The big screen. */
export const stage = {
  stage: {
    waitingFor: 'Waiting for one more player | Waiting for {n} more players',
    hostStarts: 'Ready when the host is',
    queue: 'Next to play: {names}',
    pair: 'For {name} only: scan this to play on your phone and run the table from it.',
    pairCode: 'QR code for the host’s phone',
    huddle: 'Who is the chameleon? Argue it out, and point',
    decide: 'Time to decide, in secret',
    doubtsRank: '{to} doubts {from}. Is it really the {rank}?',
    doubtsClaim: '{to} doubts {from}, who said {claim}…',
    lie: '{from} lied!',
    truth: '{from} told the truth',
    burnt: '{from} told the truth, and the card is burnt',
    burntOut: '{from} told the truth, and too few passes are left',
    reportComing: 'Word is coming from HQ…',
    nextGame: 'One player has still to press Next game | {n} players have still to press Next game',
    manyWin: '{n} players share the win',
    comingIn: 'In for the next match: {names}',
    title: {
      boldestLie: 'Boldest lie',
      sharpestCall: 'Sharpest call',
      bestDisguise: 'Best disguise',
      mostWronged: 'Most wronged',
    },
    deed: {
      lied: 'Slipped the {card} past {other} in game {game}.',
      decoyed: 'Passed the {card} in game {game}, knowing that HQ would never see it.',
      caughtLie: 'Doubted {other} in game {game}, and turned up a lie.',
      spotted: 'Alone in seeing through {other} in game {game}. | One of {n} who saw through {other} in game {game}.',
      unsuspected: 'A chameleon in game {game}, and nobody named them.',
      wronged:
        'An honest agent in game {game}, and accused for it. | An honest agent in game {game}, and got {n} votes for it.',
      guessed: 'Guessed {right} of {guesses} from the sidelines.',
    },
  },
}
