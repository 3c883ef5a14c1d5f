import { useSessionStorage } from '@vueuse/core'
import type { LinkFields } from '../protocol'
import { readLink } from '../protocol/plain'
import { controlKey } from './link/control'
import { useConnection } from './stores/connection'
import { useGoodbyes } from './stores/goodbyes'
import { join } from './stores/joining'
import { usePrefs } from './stores/prefs'
import { useScreens } from './stores/screens'
import { useTickets } from './stores/tickets'

/** The links that this window has followed, the latest last. Back and reload bring them up again. */
const followed = useSessionStorage<string[]>('followed', [], { flush: 'sync' })

/** Takes a window to where its link, or its own past, says that it belongs. */
export function arrive(): void {
  const link = readLink(location.hash)
  if (link.key) {
    controlKey.value = link.key
    // The key must not linger in the address bar, where it could be shared by mistake.
    history.replaceState(null, '', '/')
  }
  useGoodbyes()
  if (followed.value.includes(location.hash)) return stay(link)
  followed.value = [...followed.value, location.hash]
  follow(link)
}

/** An old link neither takes a window from its table nor knocks again at one that it has left. */
function stay(link: LinkFields) {
  const { current } = useTickets()
  if (current && useConnection().state.is === 'out') join(current, true)
  if (!current && link.table && !link.token) useScreens().invitation = link
}

function follow(link: LinkFields) {
  const tickets = useTickets()
  const prefs = usePrefs()
  const { table, invite, pair, token } = link
  const { current } = tickets
  const watch = link.watch !== undefined

  // Another player's window must not borrow the name of this computer's user.
  if (token) return join({ table, token, watch, profile: { name: '', avatar: prefs.avatar } })
  if (current && (!table || table === current.table))
    return join({ ...current, invite: invite ?? current.invite, pair })
  if (table) {
    const hasName = prefs.profile.name !== '' && !prefs.nameIsTooLong
    const wasThere = tickets.kept.some((kept) => kept.table === table)
    useScreens().invitation = link
    if (pair) join({ table, invite, pair, profile: { name: '', avatar: prefs.avatar } })
    else if (hasName || wasThere) join({ table, invite, watch })
    else useConnection().exit()
  } else if (!controlKey.value && tickets.recent[0]) {
    const { watch, onlooker } = tickets.recent[0]
    join({ watch, onlooker })
  }
}
