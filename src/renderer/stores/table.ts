import { defineStore } from 'pinia'
import { computed, nextTick, ref, shallowRef } from 'vue'
import type { Action, Seat } from '../../game'
import type { Farewell, HostMessage, Intent, Player, Profile, SeatView, TableView, TalkLine } from '../../protocol'
import { LIMITS, PROTOCOL } from '../../protocol/plain'
import { controlKey } from '../link/control'
import { openLink, randomId, type LinkListener, type TableLink } from '../link/table-link'
import { faceAt, facesOf, NOBODY } from '../words'
import { useNotices } from './notices'
import { usePrefs } from './prefs'
import { useTickets, type Ticket } from './tickets'
import { keepUnchanged } from './unchanged'

type Standing =
  | { is: 'out' | 'connecting' | 'in' | 'reconnecting' }
  | { is: 'knocking'; staleInvite: boolean }
  | { is: 'choosing'; players: (Profile & { token: string })[] }
  | { is: 'sent-away'; reason: Farewell }

/** This window at a table: its latest view, and the way to ask for things. */
export const useTable = defineStore('table', () => {
  const tickets = useTickets()
  const notices = useNotices()
  const standing = shallowRef<Standing>({ is: 'out' })
  const view = shallowRef<TableView | null>(null)
  const talk = shallowRef<TalkLine[]>([])
  /** False while a window catches up, so that only what happens before its eyes is animated or sounded. */
  const live = ref(false)
  const asking = ref(new Set<string>())
  let link: TableLink | undefined

  const match = computed(() => view.value?.match ?? null)
  const game = computed(() => match.value?.game ?? null)
  const seat = computed(() => view.value?.you.seat ?? null)
  /** Changes with every deal. */
  const gameKey = computed(() => `${match.value?.id} ${match.value?.gameNumber}`)
  /** A seat that the game waits for, whose player is away with no bot standing in. */
  const stalledSeat = computed(() =>
    game.value?.waitingFor.find((at) => view.value?.seats[at]?.away && !view.value.seats[at].bot),
  )
  const isHost = computed(() => view.value?.you.host ?? false)
  const isBigScreen = computed(() => seat.value === null && tickets.current?.watch === true)
  const acting = computed(() => asking.value.has('act'))
  const everyone = computed<(SeatView | TableView['knocking'][number] | null)[]>((before) => {
    const { seats = [], onlookers = [], knocking = [] } = view.value ?? {}
    return keepUnchanged(before, [...seats, ...onlookers, ...knocking])
  })
  /** By seat, and then the onlookers and those who knock. */
  const faces = computed(() => facesOf(everyone.value))
  /** Who plays, as a game record names them. */
  const players = computed((): Player[] =>
    (view.value?.seats ?? []).flatMap((one) =>
      one ? [{ name: one.name, avatar: one.avatar, bot: one.person ? null : one.bot }] : [],
    ),
  )
  const nameAt = (at: Seat | undefined) => faceAt(faces.value, at).name
  const faceOf = (person: string | null) =>
    person === null ? undefined : faces.value[everyone.value.findIndex((one) => one?.person === person)]
  const hostFace = computed(() => {
    const { seats = [], title = '' } = view.value ?? {}
    const { name, avatar } = seats.find((one) => one?.host) ?? seats.find(Boolean) ?? NOBODY
    return { name: title || name, avatar }
  })

  function receive(message: HostMessage) {
    const ticket = tickets.current
    switch (message.type) {
      case 'welcome':
        live.value = false
        standing.value = { is: 'in' }
        view.value = message.view
        talk.value = message.talk
        void nextTick(() => (live.value = true))
        if (!ticket) return
        tickets.current = { ...ticket, token: message.token, table: message.view.id }
        if (!message.view.you.host) tickets.keep(tickets.current, hostFace.value)
        return
      case 'view':
        view.value = keepUnchanged(view.value, message.view)
        return
      case 'talk':
        talk.value = [...talk.value.slice(1 - LIMITS.talkKept), message.line]
        return
      case 'knocking':
        view.value = null
        standing.value = { is: 'knocking', staleInvite: message.staleInvite }
        if (ticket) tickets.current = { ...ticket, table: message.table }
        return
      case 'choose':
        return hangUp({ is: 'choosing', players: message.players })
      case 'answer':
        if (message.refusal) notices.refused(message.refusal)
        return
      case 'bye':
        if (ticket && message.reason === 'removed') tickets.forget(ticket.token)
        if (message.reason !== 'replaced') tickets.current = null
        return hangUp({ is: 'sent-away', reason: message.reason })
    }
  }

  function hangUp(next: Standing) {
    link?.close()
    link = undefined
    view.value = null
    talk.value = []
    asking.value = new Set()
    standing.value = next
  }

  function attach(open: (listener: LinkListener) => TableLink) {
    hangUp({ is: 'connecting' })
    const lost = () => (standing.value = { is: view.value ? 'reconnecting' : 'connecting' })
    link = open({ receive, lost })
  }

  /** With no token, the window is new: it may take over a seat that a closed window of this browser left. */
  function join(wanted: Partial<Ticket>, reclaim = wanted.token === undefined) {
    const first: Ticket = {
      ...wanted,
      token: wanted.token ?? randomId(24),
      profile: wanted.profile ?? usePrefs().profile,
    }
    const former = reclaim ? tickets.formerTokens(first) : []
    tickets.current = first
    const path = () => {
      const { table = '', address } = tickets.current ?? first
      if (!address) return table ? `/table/${table}` : '/table'
      return `/relay?${new URLSearchParams({ key: controlKey.value, address, table }).toString()}`
    }
    const hello = () => {
      const { token, invite, watch, profile } = tickets.current ?? first
      return { type: 'hello', protocol: PROTOCOL, token, former, invite, watch, profile } as const
    }
    attach((listener) => openLink(path, hello, listener))
  }

  /** Goes home. The table keeps the seat unless it was told otherwise. */
  function exit() {
    hangUp({ is: 'out' })
    tickets.current = null
  }

  /** Whether it was done. The same wish is not sent again while it is on its way, and only one move at a time. */
  async function send(intent: Intent): Promise<boolean> {
    const wish = intent.type === 'act' ? 'act' : JSON.stringify(intent)
    const pending = asking.value
    if (!link || pending.has(wish)) return false
    pending.add(wish)
    const refusal = await link.request(intent)
    pending.delete(wish)
    if (refusal) notices.refused(refusal)
    return !refusal
  }

  const act = async (action: Action) => match.value !== null && send({ type: 'act', step: match.value.step, action })

  return {
    standing,
    view,
    talk,
    live,
    match,
    game,
    gameKey,
    stalledSeat,
    seat,
    isHost,
    isBigScreen,
    acting,
    faces,
    players,

    nameAt,
    faceOf,
    attach,
    join,
    exit,
    send,
    act,
  }
})
