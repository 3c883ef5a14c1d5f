import type { HostMessage, Profile, TableView } from '../../protocol'
import { PROTOCOL } from '../../protocol/plain'
import { controlKey } from '../link/control'
import { openLink, randomId, type LinkListener, type TableLink } from '../link/table-link'
import { NOBODY } from '../words'
import { useConnection } from './connection'
import { usePrefs } from './prefs'
import { useTickets, type Ticket } from './tickets'

/** `ticket` is read anew for each try, since what is known of the table grows. */
export function linkTo(ticket: () => Ticket, former: string[], listener: LinkListener): TableLink {
  const path = () => {
    const { table = '', address } = ticket()
    if (!address) return table ? `/table/${table}` : '/table'
    return `/relay?${new URLSearchParams({ key: controlKey.value, address, table }).toString()}`
  }
  const hello = () => {
    const { token, invite, watch, profile } = ticket()
    return { type: 'hello', protocol: PROTOCOL, token, former, invite, watch, profile } as const
  }
  return openLink(path, hello, listener)
}

function hostOf({ seats, title }: TableView): Profile {
  const { name, avatar } = seats.find((one) => one?.host) ?? seats.find(Boolean) ?? NOBODY
  return { name: title || name, avatar }
}

/** Notes on this window's ticket what the table has told it. */
function updateTicket(message: HostMessage) {
  const tickets = useTickets()
  const ticket = tickets.current
  if (!ticket) return
  if (message.type === 'knocking') tickets.hold({ ...ticket, table: message.table })
  if (message.type === 'welcome') {
    const { token, view } = message
    const known = { ...ticket, token, table: view.id }
    tickets.hold(known)
    if (!view.you.host) tickets.keep(known, hostOf(view))
  }
  if (message.type === 'bye') {
    if (message.reason === 'removed') tickets.forget(ticket.token)
    if (message.reason !== 'replaced') tickets.hold(null)
  }
}

/** With no token, the window is new: it may take over a seat that a closed window of this browser left. */
export function join(wanted: Partial<Ticket>, reclaim = wanted.token === undefined): void {
  const tickets = useTickets()
  const first: Ticket = {
    ...wanted,
    token: wanted.token ?? randomId(24),
    profile: wanted.profile ?? usePrefs().profile,
  }
  const former = reclaim ? tickets.formerTokens(first) : []
  tickets.hold(first)
  useConnection().attach((listener) =>
    linkTo(() => tickets.current ?? first, former, {
      ...listener,
      receive(message) {
        updateTicket(message)
        listener.receive(message)
      },
    }),
  )
}
