import { PROTOCOL } from '../../protocol/plain'
import { controlKey } from '../link/control'
import { openLink, type LinkListener, type TableLink } from '../link/table-link'
import { comesAs, type Ticket } from './tickets'

/** `ticket` is read anew for each try, since what is known of the table grows. */
export function linkTo(ticket: () => Ticket, former: string[], listener: LinkListener): TableLink {
  const path = () => {
    const { table = '', address } = ticket()
    if (!address) return table ? `/table/${table}` : '/table'
    return `/relay?${new URLSearchParams({ key: controlKey.value, address, table }).toString()}`
  }
  const hello = () => {
    const { token, invite, pair, profile } = ticket()
    return { type: 'hello', protocol: PROTOCOL, token, former, invite, pair, profile, as: comesAs(ticket()) } as const
  }
  return openLink(path, hello, listener)
}
