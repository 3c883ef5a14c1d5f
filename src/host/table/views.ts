import { range, viewPartsOf, type Seat } from '../../game'
import { AVATARS, PROTOCOL } from '../../protocol'
import type { Advert, OnlookerView, SaveFault, SeatView, TableView } from '../../protocol'
import { matchWriter, NO_MATCH, tableWriter } from '../net/view-json'
import type { CommonOfMatch, CommonOfTable, Written } from '../net/view-json'
import type { Person, Roster, Window } from './entries'
import { isOver, playersByGame, seatSeenBy, stepId, type Match } from './match'
import { askersOf } from './pairing'
import type { Presence } from './presence'
import { botAt, hasControls, onlookersOf, peopleIn, personAt, personWithId, playerAt } from './roster'
import { screensIn, seatedIn, windowWithId } from './roster'
import { betterMode, extraSeat, openSeats, queueOf, rotated } from './seating'
import { isRunning, type TableState } from './state'
import type { Suspense } from './suspense'

/** What a view needs beyond the state: things that are true only while the host runs. */
export interface Live {
  presence: Presence
  suspense: Suspense
  fingerprint: string
  addresses: string[]
  paused: SaveFault | null
  msLeft: number | null
}

function seatView({ roster, match }: TableState, seat: Seat, presence: Presence): SeatView | null {
  const player = playerAt(roster, seat)
  const person = personAt(roster, seat)
  if (!player) return null
  return {
    name: player.name,
    avatar: player.avatar,
    person: person?.id ?? null,
    bot: botAt(roster, seat)?.level ?? null,
    away: person !== undefined && !presence.isHere(person),
    host: person !== undefined && hasControls(roster, person.window),
    ready: person !== undefined && match !== null && match.ready.includes(person.id),
  }
}

function onlookerView({ roster, match }: TableState, person: Person, presence: Presence): OnlookerView {
  return {
    person: person.id,
    name: person.name,
    avatar: person.avatar,
    away: !presence.isHere(person),
    host: hasControls(roster, person.window),
    sawSeat: seatSeenBy(match, person.id),
  }
}

function youView({ roster, match }: TableState, window: Window, viewer: Person | undefined): TableView['you'] {
  const people = peopleIn(roster, window)
  const playsOnHost = (person: Person) => windowWithId(roster, person.window)?.local
  const { pairing } = roster
  return {
    person: viewer?.id ?? null,
    seat: viewer?.seat ?? null,
    people: people.map(({ id }) => id),
    screen: window.screen,
    host: hasControls(roster, window.id),
    local: window.local,
    sharing:
      people.length > 1 ||
      match?.shared.has(window.id) === true ||
      (window.local && seatedIn(roster).filter(playsOnHost).length > 1),
    lostSeat: viewer?.lostSeat ?? false,
    pairing:
      pairing?.laptop === window.id
        ? { person: pairing.person, code: pairing.code, asker: askersOf(roster)[0]?.id ?? null }
        : null,
  }
}

function commonMatchView(match: Match, { msLeft, suspense }: Live): CommonOfMatch {
  return {
    id: match.id,
    gameNumber: match.gameNumber,
    step: stepId(match),
    standings: match.standings,
    msLeft,
    madeFor: match.madeFor,
    huddle: match.huddle,
    pointing: match.pointing,
    suspense: suspense.view,
    outcome: isOver(match)
      ? {
          credits: playersByGame(match),
          guessers: match.guessers,
          records: match.standings.winners ? [...match.records] : [],
        }
      : null,
  }
}

/** The host's choice first, while the computer still has that address. */
export function inviteAddresses({ address: chosen }: Roster, addresses: string[]): string[] {
  // The port may differ after a restart.
  const isChosen = (address: string) => Number(address.split(':')[0] === chosen?.split(':')[0])
  return addresses.toSorted((a, b) => isChosen(b) - isChosen(a))
}

/** The part of a view that every window has alike. */
function commonView(state: TableState, live: Live): CommonOfTable {
  const { presence, fingerprint, addresses, paused } = live
  const { roster, match, settings } = state
  const queue = queueOf(roster, presence.isHere)
  const rematch = match?.standings.winners ? rotated(roster, settings.mode, presence.isHere) : null
  return {
    id: state.id,
    title: state.title,
    reach: state.reach,
    settings,
    seats: range(roster.seats).map((seat) => seatView(state, seat, presence)),
    extraSeat: match ? null : extraSeat(roster, settings.mode),
    onlookers: onlookersOf(roster).map((person) => onlookerView(state, person, presence)),
    queue: queue.map(({ id }) => id),
    rotating: rematch ? queue.flatMap(({ id }) => personWithId(rematch, id)?.seat ?? []) : [],
    offer: isRunning(state) ? null : betterMode(roster, settings.mode, presence.isHere),
    screens: screensIn(roster).map(({ id }) => ({ screen: id, away: !presence.isConnected(id) })),
    invitation:
      state.reach === 'lan'
        ? { code: roster.invite, fingerprint, addresses: inviteAddresses(roster, addresses) }
        : null,
    paused,
  }
}

type ViewOf = (window: Window) => Written

/** While a big screen builds up a moment, people still have the table as it was before. */
function withSuspense(state: TableState, live: Live, viewsAt: (state: TableState, live: Live) => ViewOf): ViewOf {
  const forScreens = viewsAt(state, live)
  const { before } = live.suspense
  if (!before) return forScreens
  const forPeople = viewsAt({ ...state, match: before }, live)
  return (window) => (window.screen ? forScreens : forPeople)(window)
}

function matchViewsAt({ match }: TableState, live: Live): ViewOf {
  if (!match) return () => NO_MATCH
  const { common, own } = viewPartsOf(match.game)
  const write = matchWriter(commonMatchView(match, live), common, own(null))
  const mayMove = !match.huddle && !live.suspense.before

  return (window) => {
    const viewer = live.presence.viewerOf(window)
    const game = own(viewer?.seat ?? null)
    if (game.you && !mayMove) game.you.legal = null
    return write((viewer && match.guesses.get(viewer.id)) ?? null, game)
  }
}

function tableViewsAt(state: TableState, live: Live): ViewOf {
  const { presence } = live
  const write = tableWriter(commonView(state, live))
  const matchViewOf = matchViewsAt(state, live)
  const knocking = presence.knocks.map(({ id, hello }) => ({
    person: id,
    ...hello.profile,
    screen: hello.as === 'screen',
  }))

  return (window) => {
    const you = youView(state, window, presence.viewerOf(window))
    return write({ you, knocking: you.host ? knocking : [] }, matchViewOf(window))
  }
}

/** Gives each window's view as JSON, built field by field: the roster holds tokens, and the match every secret. */
export const viewsOf = (state: TableState, live: Live) => withSuspense(state, live, tableViewsAt)

/** The same, for the view's `match` alone. */
export const matchViewsOf = (state: TableState, live: Live) => withSuspense(state, live, matchViewsAt)

/** What anyone on the network may know of a table. */
export function advertOf({ id, title, roster, settings, match }: TableState): Advert {
  const host = roster.people.find((person) => hasControls(roster, person.window))
  return {
    table: id,
    protocol: PROTOCOL,
    name: title || (host?.name ?? ''),
    avatar: host?.avatar ?? AVATARS[0],
    mode: settings.mode,
    free: match ? 0 : openSeats(roster, settings.mode).length,
    state: match ? 'playing' : 'lobby',
  }
}
