import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { Hello, Profile } from '../../protocol'
import { useBrowserValue, useWindowValue } from '../browser/storage'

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
  /** Of the table's key: from the invitation, or else the one first met. */
  fingerprint?: string
  /** The code by which the host's phone takes over from the laptop. */
  pair?: string
  /** A big screen. */
  watch?: boolean
  /** A person who came only to watch. */
  onlooker?: boolean
  profile: Profile
}

export interface KeptTicket extends Ticket {
  host: Profile
  at: number
}

export function comesAs({ watch, onlooker }: Ticket): Hello['as'] {
  if (watch) return 'screen'
  return onlooker ? 'onlooker' : 'player'
}

/** Before its host has answered, a table is known only by where it is. */
export const isFor = (wanted: Ticket) => (ticket: Ticket) =>
  wanted.table ? ticket.table === wanted.table : ticket.address === wanted.address

/** A ticket that was saved before tables had keys goes with any. */
export const hasKey = (ticket: Ticket, fingerprint: string | undefined) =>
  ticket.fingerprint === undefined || ticket.fingerprint === fingerprint

export const isRecent = ({ at }: { at: number }) => Date.now() - at < OFFERED_MS

export const useTickets = defineStore('tickets', () => {
  /** This window's: a seat belongs to a window, and lasts over a reload. */
  const current = useWindowValue<Ticket | null>('ticket', null)
  /** This browser's places at other people's tables, newest first, for a window that is closed and reopened. */
  const kept = useBrowserValue<KeptTicket[]>('tickets', [])
  const recent = computed(() => kept.value.filter(isRecent))

  function hold(ticket: Ticket | null) {
    current.value = ticket
  }

  function keep(ticket: Ticket, host: Profile) {
    const others = kept.value.filter(({ token }) => token !== ticket.token)
    kept.value = [{ ...ticket, host, at: Date.now() }, ...others].slice(0, KEPT)
  }

  function forget(token: string) {
    kept.value = kept.value.filter((ticket) => ticket.token !== token)
  }

  /** A token is only ever shown to its own table. */
  function formerTokens(wanted: Ticket): string[] {
    const there = kept.value.filter(isFor(wanted)).filter((ticket) => hasKey(ticket, wanted.fingerprint))
    return there.map(({ token }) => token)
  }

  const keptFor = (table: string | undefined) => kept.value.find((ticket) => ticket.table === table)

  function forgetTable(ticket: Ticket) {
    formerTokens(ticket).forEach(forget)
  }

  return { current, kept, recent, hold, keep, forget, forgetTable, formerTokens, keptFor }
})
