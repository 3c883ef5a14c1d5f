/** The rules, the guided games and the debrief. */
export const learn = {
  help: {
    keyCards:
      'Three face-up cards are the keywords. Any other card of the same rank is a key card; the suit doesn’t matter.',
    headings: {
      goal: 'The goal',
      round: 'A round',
      clue: 'How to tell',
      end: 'The end',
      score: 'Points',
      advice: 'Advice',
    },
    four: {
      goal: 'Three of you are agents and one is the chameleon; nobody knows who. A keyword is delivered when its key card goes from an agent to an agent. The agents need all three.',
      round:
        'The courier passes one card with a signal, which may be false. The card is turned up, the receiver agrees, disagrees or stays silent, and becomes the next courier. Mission cards set the order: A, 2, 3, 4.',
      standard:
        'There are two laps, the second backwards, and everyone starts with at least two key cards. After each lap HQ says how many keywords it has, never which. If that is fewer than you saw passed, the chameleon touched the rest.',
      original:
        'There is one lap, with random hands and no report. The chameleon touches two of its four passes, so the agents cannot deliver three keywords; the vote decides the chameleon’s score.',
      end: 'After the last lap comes the huddle: talk, and point at a suspect. Then vote in secret for another player. The highest total over the match wins; under Standard, right votes as an agent break a tie.',
      advice:
        'Say what you hold and ask for what is missing. As the chameleon, show a keyword that hasn’t arrived, so that nobody sends it again.',
      rows: {
        'mission-complete': 'All three delivered: each agent scores',
        'mission-complete-unmasked': '…and all three agents vote for the chameleon',
        'mission-failed': 'Fewer delivered: the chameleon scores',
        'mission-failed-unsuspected': '…and no agent votes for the chameleon',
      },
    },
    duel: {
      goal: 'Work out whether your opponent is a chameleon, and be trusted yourself. You take turns, and each pass two cards.',
      standardRound:
        'Pass a card face down and claim that it is a key card or a safe card. The receiver agrees, and it stays hidden, or disagrees, and it is turned up. You may disagree once a game.',
      originalRound:
        'Pass a card with any signal, true or false. It is turned up, and the receiver agrees or disagrees.',
      standard:
        'Each role is a separate coin toss, so you may both be the same. An agent’s claims are always true; at least one of a chameleon’s two is false.',
      original:
        'One of you is the agent and the other the chameleon, so you each know the other’s role. Only the agent’s verdict scores.',
      end: 'Both make a secret final call: the role you claim, which scores nothing, and whether you accuse or trust the other. The first to the target score wins; if you are level, play on.',
      advice:
        'As an agent, keep word and deed consistent, so that a lie stands out. As a chameleon, earn trust with the truth and lie when it counts. Watch your opponent’s habits.',
      rows: {
        'accused-chameleon': 'You accuse a chameleon: you score',
        'trusted-as-chameleon': 'You trust a chameleon: they score',
        'trusted-agent': 'You trust an agent: you score',
        'accused-as-agent': 'You accuse an agent: they score',
      },
    },
  },
  coach: {
    title: 'Guided game',
    quit: 'Leave the guided game',
    done: 'Finish',
    unreachable: 'The guided game could not be loaded. Check the connection, then try again.',
    four: {
      keywords:
        'The three middle cards are the keywords. A card of the same rank is a key card, and carries that keyword.',
      role: 'One of you four is the chameleon. Tap your role card to see what you are.',
      agent:
        'You’re an agent. A keyword reaches HQ only when it goes from an agent to an agent, and HQ needs all three.',
      pass: 'Mission card A goes first: that’s you. Pick your 9, then any signal (it may be a bluff), and pass.',
      watch: 'Now each player passes on in turn. Watch which keywords go by.',
      stance: '{three} passed you a 5. Say whether you believe the signal; it’s only talk, so any answer will do.',
      report: 'You saw 9, Q and 5 go by, yet HQ has only 2. The chameleon spoils every pass that they send or receive.',
      cleared: 'If it were {one}, the 9 and Q would both be lost, and HQ would say 1. So it’s {two} or {three}.',
      passBack: 'The second lap runs backwards. HQ may still lack the Q, so send yours to {three}.',
      watchBack: 'Keep an eye on who touches each keyword.',
      stanceBack: 'The last pass. Answer it, and HQ reports again.',
      vote: 'HQ has all 3, so a 5 got through. Look at who touched the 5s. Is the chameleon {two} or {three}?',
      moral:
        'Agents score 2 for the mission, and 3 if all vote right. If it fails, the chameleon scores 3, or 5 if unsuspected. The highest total after four games wins the match.',
      notOne: 'The first report cleared {one}: HQ would have said 1. Try again.',
      notThree: '{three} touched both 5s. If it were {three}, HQ would have no 5. Try again.',
    },
    duel: {
      keywords:
        'The three middle cards are the keywords. A card of the same rank is a key card. Any other is a safe card.',
      role: 'Either of you may be a chameleon, or both, or neither. Tap your role card.',
      claims: 'You’re an agent, so your two claims must be true. A chameleon must lie in at least one.',
      watch: '{one} passes a card face down, and says what it is.',
      first:
        'Disagree turns the card up, but only once a game. {one} likes to earn trust first and lie later. Now, or wait?',
      pass: 'Your turn. Pick a card, say truthfully what it is (a key marks a key card), and pass.',
      answer: 'Now {one} decides whether to disagree and turn your card up.',
      second: '{one}’s last claim, and you can still disagree. Is this the moment?',
      spent: 'You disagreed with a true claim, so this time you can only agree.',
      caught: '{one} lied in round 3, so accuse. The role that you say you are is just for show.',
      gotcha: '{one} called that Q safe, but it is a key card. Only a chameleon lies: you timed it right.',
      moral:
        'A right verdict scores 1, and so does being wrongly accused, as you were. A trusted chameleon scores 2. The first to 5 points wins the match.',
      unsure:
        'You saw no lie, but one may still be face down. Accuse {one}, or trust? The role that you say you are is just for show.',
    },
  },
  debrief: {
    title: 'Debrief',
    moment: 'The moment that decided it',
    showMoment: 'Show me',
    previous: 'Previous step',
    next: 'Next step',
    step: 'Step {n} of {of}',
    dealt: 'The deal, with every hand and role open.',
    through: 'It got through to HQ.',
    again: 'It got through, but HQ had that keyword already.',
    swallowed: 'The chameleon took it, so it was lost.',
    decoy: 'It came from the chameleon, so it counted for nothing.',
    noKey: 'It was not a key card.',
    lie: 'The claim was a lie.',
    truth: 'The claim was true.',
    pass: '{pass}: “{signal}”.',
    suspects: 'Who could still be the chameleon',
    suspectsHelp:
      'Each number is what HQ would have said, if that player were the chameleon. Once ruled out, a player stays out.',
    said: 'HQ said {n}',
    possible: '{name} could be: HQ would have said {n}',
    ruledOut: '{name} is ruled out: HQ would have said {n}',
    clearedBefore: '{name} was already ruled out by lap {lap}',
    byLap: 'lap {lap}',
    export: 'Export this game',
    turning: {
      exposed: 'HQ’s report after lap {lap} fitted nobody but {chameleon}, and every agent saw it.',
      completed: '{from}’s {rank} to {to} in round {round} gave HQ its third keyword.',
      swallowed: '{from} sent the {rank} straight to the chameleon in round {round}, and HQ never got one.',
      decoy: '{from} showed the {rank} in round {round} as a decoy, and no agent got one through.',
      unsent: 'Nobody ever passed the {rank}, so the mission could not be completed.',
      spotted: 'One lap cannot deliver three keywords, so it came down to the vote, and {chameleon} was spotted.',
      unspotted: 'One lap cannot deliver three keywords, so it came down to the vote, and no agent picked {chameleon}.',
      caught: '{to} disagreed in round {round}, just when {from} lied.',
      slipped: '{from}’s lie in round {round} went unchallenged, and {to} trusted a chameleon.',
      sensed: '{from}’s lie in round {round} stayed face down, but {to} accused anyway, and was right.',
      forgiven: '{to} turned up {from}’s lie in round {round}, and trusted a chameleon all the same.',
      wronged: 'Nobody lied, but {from} accused {to}, which gave a point away.',
      bothWronged: 'Nobody lied, but {from} and {to} accused each other, and each gave a point away.',
      honest: 'Nobody lied and nobody accused: two agents read each other right.',
      accused: 'Only the agent’s verdict scores, and {from} accused the chameleon.',
      fooled: 'Only the agent’s verdict scores, and {from} trusted the chameleon.',
    },
  },
}
