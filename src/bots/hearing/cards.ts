import type { Phrase, Rank } from '../../game'
import { has, type Clause } from './clauses'

const RANKS = '(rank |everyRank )((and |or |have )?rank )*'
const MINE = '(and |sure |fine |think |(unknown )+(?=me ))*(me |sure |does |hand |is )*'
const END = '(?!.*(not|no|you|name|who) )'

const HOLDS = [
  new RegExp(`^${MINE}(have )+(hand |keyCard |is )*${RANKS}${END}`),
  new RegExp(`^(me hand |hand |me keyCard )+(is )?${RANKS}${END}`),
  new RegExp(`^${RANKS}(me (hand )?have |(is )?(me )?hand |is me $|have $)${END}`),
  new RegExp(`^me (is )?${RANKS}(have )?$`),
]

const HOLDS_NONE = [
  new RegExp(`^${MINE}(have |is )*nothing (have |keyCard |hand |me |nothing )*$`),
  new RegExp(`^${MINE}(have )?(not|no) (have )?(keyCard |hand )+(me (hand )?)?$`),
  new RegExp(`^(me )?(hand )?keyCard (me )?(not (have )?|nothing (have )?)$`),
  /^me (hand )?(does )?not have (hand )?$/,
]

const ASKER = '(please |will |you |all |who |we |me |sure |think |does |is |fine |and )*'
const RECEIVER = '(me |we |name |it |send |you )*'
const AFTER = '(please |me |we |name |you |all |hand |will |send |fine |it |unknown )*$'

const REQUESTS = [
  new RegExp(`^${ASKER}(name )?send ${RECEIVER}${RANKS}${AFTER}`),
  new RegExp(`^(aside )?${ASKER}(have )?${RANKS}(aside |is |you )*(please |send )(rank )?${AFTER}`),
  new RegExp(`^please ${RANKS}$`),
]

/** "I will send the 7" and "我传7" offer a card; "I need the 7" asks for one. */
function isOffer({ words, shape }: Clause): boolean {
  const verb = words.find(({ kind }) => kind === 'send')
  const wants = /need|want|use|get|have|要|缺|求|差/.test(verb?.text ?? '')
  const isFirstPerson = /^me (will )?send |rank me (will )?send /.test(shape) || words[0]?.text === 'ill'
  return (
    (isFirstPerson && !wants) ||
    words.some(({ text }, index) => /^(you|u|你)$/.test(text) && verb !== undefined && index > words.indexOf(verb)) ||
    (wants && /(you|who|all) send/.test(shape))
  )
}

/** A claim about the speaker's hand, or a request for a card. Only keywords count, as with the quick phrases. */
export function aboutCards(clause: Clause, keywords: readonly Rank[]): Phrase | null {
  const matches = (patterns: RegExp[]) => patterns.some((pattern) => pattern.test(clause.shape))
  if (!clause.isQuestion && matches(HOLDS_NONE)) return { key: 'holdNone' }
  const named = has(clause, 'everyRank') ? keywords : clause.words.flatMap(({ rank }) => rank ?? [])
  const ranks = [...new Set(named)].filter((rank) => keywords.includes(rank))
  if (ranks.length === 0) return null
  // "有J的快传" asks whoever has one.
  const isOwn = /^me /.test(clause.shape) && has(clause, 'have')
  if (matches(REQUESTS) && !isOwn) return isOffer(clause) ? null : { key: 'send', ranks }
  return !clause.isQuestion && matches(HOLDS) ? { key: 'hold', ranks } : null
}
