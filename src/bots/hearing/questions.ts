import type { Phrase } from '../../game'
import { fits, has, type Clause } from './clauses'

const ASKED = '(you |all |name |who )'
const CARDS = '(hand |keyCard )'
const RANKS = '(rank |or |and |keyCard |hand )'

const ABOUT_HAND = [
  /whatHand /,
  new RegExp(`^(please |will |and |you |all )*what (is |does |have |${CARDS})*${ASKED}(have |you |name |${CARDS})+$`),
  new RegExp(`^${ASKED}*${CARDS}*(have |is )*what ${CARDS}+$`), // 你有什么牌
  new RegExp(`^${ASKED}*${CARDS}*((have )+|${CARDS}(is )?)what $`), // 你手里有啥
  new RegExp(`^${ASKED}*(hand )?haveAny ${RANKS}+$`), // 你有没有7
  new RegExp(`^(does|have) ${ASKED}(have )?${RANKS}+$`), // do you have a 7
  /^(have |all )?(who|all) (hand )?(is )?(have )+(rank |or |and |keyCard )+$/, // who has a 7
  /^(you |name )?(hand )?have (rank |keyCard )+not (have )?$/, // 你有7没
  /^(rank )+who (hand|have) $/, // 7谁有
  /^(you|all) hand (please )?$/, // your cards
]

const ABOUT_SUSPECT = [
  /^(you |all |name |please |and |have |is |what )*whatView (who |is |it |guilty |you |all )*$/, // any ideas
  /^(?!.*(me|not|unknown .*unknown) ).*(who .*(suspect|guilty|odd)|(suspect|guilty) .*who) /, // who's sus
  /^(you |all |we )*(think )?(sure |will )*is who (name )?$/, // 你觉得是谁
  /^(you |all |we )*who (does |is )?(you |all |we )?(think (it )?(is )?|(is )?it )(it )?(name )?$/, // who is it
  /^(you |all )think who (is )?$/, // 你觉得谁是
  /^who (will it is|(does )?me suspect) $/, // who could it be
  /^what (is )?you suspect $/, // what's your vote
]

/** These ask only with a question mark, or 吗. */
const MARKED = {
  hand: new RegExp(`^((you |name )?(hand )?(have )+${RANKS}*|(name )?${CARDS})$`), // you got a 7?
  suspect: /^(does )?(you )?(have )?suspect (all )?$/, // do you suspect anyone?
}

const GIVES_A_REASON = /^me (?!send )|(not|no) (have )?why |why not $/

function asksWhy(clause: Clause): boolean {
  const { shape, words } = clause
  if (!has(clause, 'why') || GIVES_A_REASON.test(shape)) return false
  // "Why is the wifi so slow" is no question for a bot.
  const unknown = words.filter(({ kind }) => kind === 'unknown').length
  const isOfTheGame = unknown < 3 && has(clause, 'suspect', 'trust', 'guilty', 'think')
  return unknown === 0 || isOfTheGame || /you why |why (does )?you unknown $/.test(shape)
}

export function question(clause: Clause): Phrase | null {
  const { shape, isQuestion } = clause
  if (asksWhy(clause)) return { key: 'askWhy' }
  if (fits(shape, ABOUT_HAND) || (isQuestion && MARKED.hand.test(shape))) return { key: 'askHand' }
  if (has(clause, 'aside')) return null
  return fits(shape, ABOUT_SUSPECT) || (isQuestion && MARKED.suspect.test(shape)) ? { key: 'askSuspect' } : null
}
