import { readLink } from '../protocol/plain'
import { controlKey } from './link/control'
import { useConnection } from './stores/connection'
import { join } from './stores/joining'
import { usePrefs } from './stores/prefs'
import { useScreens } from './stores/screens'
import { useTickets } from './stores/tickets'

/** Takes a window to where its link, or its own past, says that it belongs. */
export function arrive(): void {
  const link = readLink(location.hash)
  const tickets = useTickets()
  const prefs = usePrefs()
  if (link.key) {
    controlKey.value = link.key
    // The key must not linger in the address bar, where it could be shared by mistake.
    history.replaceState(null, '', '/')
  }

  const watch = link.watch !== undefined
  if (link.token) {
    // Another player's window: it must not borrow the name of this computer's user.
    return join({ table: link.table, token: link.token, watch, profile: { name: '', avatar: prefs.avatar } })
  }
  const { current } = tickets
  if (current && (!link.table || link.table === current.table)) {
    return join({ ...current, invite: link.invite ?? current.invite })
  }
  if (link.table) {
    const known = (prefs.profile.name && !prefs.nameIsTooLong) || tickets.kept.some((kept) => kept.table === link.table)
    useScreens().invitation = link
    if (known) join({ table: link.table, invite: link.invite, watch })
    else useConnection().exit()
  } else if (!controlKey.value && tickets.recent[0]) {
    join({ watch: tickets.recent[0].watch })
  }
}
