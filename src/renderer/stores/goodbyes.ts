import { defineStore } from 'pinia'
import { watch } from 'vue'
import { useBrowserValue } from '../browser/storage'
import type { TableLink } from '../link/table-link'
import { linkTo } from './ticket-link'
import { isFor, isRecent, type Ticket } from './tickets'

/** Tables that were left while out of reach. Each is told as soon as it answers, after a reload too. */
export const useGoodbyes = defineStore('goodbyes', () => {
  const owed = useBrowserValue<(Ticket & { at: number })[]>('goodbyes', [])
  const links = new Map<string, TableLink>()

  function add(ticket: Ticket) {
    // With no invitation, a table that has forgotten the token cannot seat it anew.
    owed.value = [...owed.value.filter(isRecent), { ...ticket, invite: undefined, pair: undefined, at: Date.now() }]
  }

  /** Whoever comes back, in any tab, has not left after all. */
  function withdraw(ticket: Ticket) {
    const isForThatTable = isFor(ticket)
    owed.value = owed.value.filter((other) => !isForThatTable(other))
  }

  function deliver(ticket: Ticket): TableLink {
    const done = () => (owed.value = owed.value.filter(({ token }) => token !== ticket.token))
    const link = linkTo(() => ticket, false, {
      receive(message) {
        // Replaced: another tab is saying the same goodbye.
        if (message.type === 'bye' && message.reason === 'replaced') link.close()
        else if (message.type === 'bye' || message.type === 'knocking') done()
      },
      lost() {},
    })
    void link.request({ type: 'leave' }).then((answer) => answer !== undefined && done())
    return link
  }

  watch(
    owed,
    (tickets) => {
      for (const [token, link] of links) {
        if (tickets.some((ticket) => ticket.token === token)) continue
        link.close()
        links.delete(token)
      }
      for (const ticket of tickets.filter(isRecent)) {
        if (!links.has(ticket.token)) links.set(ticket.token, deliver(ticket))
      }
    },
    { immediate: true, flush: 'sync' },
  )

  return { add, withdraw }
})
