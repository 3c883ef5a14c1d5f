import { StorageSerializers, useLocalStorage, useSessionStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { Profile } from '../../protocol'

const KEPT = 8
const OFFERED_MS = 24 * 3600_000

/** All that a window needs to reach a table and be known there. */
export interface Ticket {
  token: string
  /** Unknown until the host answers, for a typed address. */
  table?: string
  /** Of another computer, reached through this one's relay. */
  address?: string
  invite?: string
  watch?: boolean
  profile: Profile
}

export interface KeptTicket extends Ticket {
  host: Profile
  at: number
}

export const useTickets = defineStore('tickets', () => {
  /** This window's: a seat belongs to a window, and lasts over a reload. */
  const current = useSessionStorage<Ticket | null>('ticket', null, {
    serializer: StorageSerializers.object,
    flush: 'sync',
  })
  /** This browser's seats at other people's tables, newest first, for a window that is closed and reopened. */
  const kept = useLocalStorage<KeptTicket[]>('tickets', [], { flush: 'sync' })
  const recent = computed(() => kept.value.filter((ticket) => Date.now() - ticket.at < OFFERED_MS))

  function hold(ticket: Ticket | null) {
    current.value = ticket
  }

  function forget(token: string) {
    kept.value = kept.value.filter((ticket) => ticket.token !== token)
  }

  function keep(ticket: Ticket, host: Profile) {
    const others = kept.value.filter(({ token }) => token !== ticket.token)
    kept.value = [{ ...ticket, host, at: Date.now() }, ...others].slice(0, KEPT)
  }

  /** Only that table's own tokens are ever shown to a table. */
  function formerTokens({ table, address, watch }: Ticket): string[] {
    const there = kept.value.filter((ticket) => (table ? ticket.table === table : ticket.address === address))
    return there.filter((ticket) => !ticket.watch === !watch).map(({ token }) => token)
  }

  return { current, kept, recent, hold, keep, forget, formerTokens }
})
