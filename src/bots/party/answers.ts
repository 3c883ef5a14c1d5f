import type { BotLevel, PartyView, Phrase, Seat } from '../../game'
import { persuasion, type Mind } from '../answers/mind'
import { inPublic, type Sight } from '../sight'
import { hasSaid } from '../voice'
import type { Table } from './hearsay'
import { reasonsAgainst, reasonsFor } from './reasons'
import { announceHand, defence, mainSuspect, onOwnStance } from './talk'

function defenceAgainst(table: Table, accuser: Seat, suspect: Seat): Phrase {
  const plain = defence(table)
  if (plain.key === 'busted') return plain
  const hasAlibi = reasonsFor(table, table.seat).some(({ key }) => key === 'notAGiver')
  if (hasAlibi && !hasSaid(table, 'denyGiver')) return { key: 'denyGiver' }
  return accuser === suspect && hasSaid(table, 'deny') ? { key: 'retort', seat: accuser } : plain
}

export function partyMind(level: BotLevel, sight: Sight<PartyView>): Mind {
  const table = inPublic(sight)
  const thinking = level === 'random' ? 'casual' : level
  const suspect = mainSuspect(table, thinking)
  const pass = table.view.passes.at(-1)
  const hasJustChecked = pass?.to === table.seat && pass.stance === 'disagree'
  return {
    suspect,
    against: (seat) => [...reasonsAgainst(table, seat), ...persuasion(table, seat)],
    inFavour: (seat) => reasonsFor(table, seat),
    defence: (accuser) => defenceAgainst(table, accuser, suspect),
    hand: () => announceHand(sight),
    lastMove: hasJustChecked ? onOwnStance(table, thinking, pass) : null,
  }
}
