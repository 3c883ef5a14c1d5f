import type { Phrase } from '../../game'
import { has, type Clause } from './clauses'

const ASKED = '(you|all|name|who)'

const ABOUT_HAND = [
  /whatHand /,
  new RegExp(
    `^(please |will |and )*(you |all )*what (is |hand |keyCard |does |have )*${ASKED} (have |hand |keyCard |you |name )+$`,
  ),
  new RegExp(`^(${ASKED} )*(hand |keyCard )*(have |is )*what (hand |keyCard )+$`),
  new RegExp(`^(${ASKED} )*(hand |keyCard )*((have )+|(hand |keyCard )(is )?)what $`),
  new RegExp(`^(${ASKED} )*(hand )?haveAny (rank |or |and |keyCard |hand )+$`),
  new RegExp(`^(does|have) ${ASKED} (have )?(rank |or |and |keyCard |hand )+$`),
  /^(have |all )?(who|all) (hand )?(is )?(have )+(rank |or |and |keyCard )+$/,
  /^(you |name )?(hand )?have (rank |keyCard )+not (have )?$/,
  /^(rank )+(who (hand|have) )$/,
  /^(you|all) hand (please )?$/,
]
const ABOUT_HAND_IF_ASKED = /^((you |name )?(hand )?(have )+(rank |or |and |keyCard |hand )*|(name )?(hand|keyCard) )$/

const ABOUT_SUSPECT = [
  /^(you |all |name |please |and |have |is |what )*whatView (who |is |it |guilty |you |all )*$/,
  /^(?!.*(me|name|not) )(?!.*unknown .*unknown ).*(who .*(suspect|guilty|odd) |(suspect|guilty) .*who )/,
  /^(you |all |we )*(think )?(sure |will )*(is who |who (does |is )?(you |all |we )?(think (it )?(is )?|(is )?it )(it )?)(name )?$/,
  /^(you |all )think who (is )?$/,
  /^who (will it is|(does )?me suspect) $/,
  /^what is you suspect $|^what you suspect $/,
]

function asksWhy(clause: Clause): boolean {
  const { shape, words } = clause
  if (!has(clause, 'why') || /^me (?!send )|(not|no) (have )?why |why not $/.test(shape)) return false
  // "Why is the wifi so slow" is no question for a bot.
  const unknown = words.filter(({ kind }) => kind === 'unknown').length
  return (
    unknown === 0 ||
    (unknown < 3 && has(clause, 'suspect', 'trust', 'guilty', 'think')) ||
    /you why |why (does )?you unknown $/.test(shape)
  )
}

export function question(clause: Clause): Phrase | null {
  const matches = (patterns: RegExp[]) => patterns.some((pattern) => pattern.test(clause.shape))
  if (asksWhy(clause)) return { key: 'askWhy' }
  if (matches(ABOUT_HAND) || (clause.isQuestion && ABOUT_HAND_IF_ASKED.test(clause.shape))) return { key: 'askHand' }
  const asksForAny = clause.isQuestion && /^(does )?(you )?(have )?suspect (all )?$/.test(clause.shape)
  return asksForAny || (matches(ABOUT_SUSPECT) && !has(clause, 'aside')) ? { key: 'askSuspect' } : null
}
