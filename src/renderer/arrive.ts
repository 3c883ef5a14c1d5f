import { readLink } from '../protocol/plain'
import { controlKey } from './link/control'
import { usePrefs } from './stores/prefs'
import { useScreens } from './stores/screens'
import { useTable } from './stores/table'
import { useTickets } from './stores/tickets'

/** Takes a window to where its link, or its own past, says that it belongs. */
export function arrive(): void {
  const link = readLink(location.hash)
  const [table, tickets, prefs] = [useTable(), useTickets(), usePrefs()]
  if (link.key) {
    controlKey.value = link.key
    // The key must not linger in the address bar, where it could be shared by mistake.
    history.replaceState(null, '', '/')
  }

  const watch = link.watch !== undefined
  if (link.token) {
    // Another player's window: it must not borrow the name of this computer's user.
    return table.join({ table: link.table, token: link.token, watch, profile: { name: '', avatar: prefs.avatar } })
  }
  const { current } = tickets
  if (current && (!link.table || link.table === current.table)) {
    return table.join({ ...current, invite: link.invite ?? current.invite })
  }
  if (link.table) {
    const known = (prefs.profile.name && !prefs.nameIsTooLong) || tickets.kept.some((kept) => kept.table === link.table)
    useScreens().invitation = link
    if (known) table.join({ table: link.table, invite: link.invite, watch })
    else table.exit()
  } else if (!controlKey.value && tickets.recent[0]) {
    table.join({ watch: tickets.recent[0].watch })
  }
}
