import { ok, range, refuse, type Random, type Result } from '../../game'
import { LIMITS, type Farewell, type Hello, type Refusal, type Request, type SaveFault } from '../../protocol'
import type { TalkLine } from '../../protocol'
import type { Cancel, Clock } from '../clock'
import type { Log } from '../log'
import { fingerprintOf } from '../net/table-key'
import { newId } from '../secrets'
import type { JournalFile } from '../storage/journal-file'
import { BotPlayers, type Played } from './bot-players'
import { decide, type Decision } from './door'
import { linesOf, type Entry, type Window } from './entries'
import { followUp } from './follow-up'
import { CHATTY, handle } from './intents'
import { newLocalWindow, withLocalWindows } from './local-windows'
import { isOver } from './match'
import { Presence, type Knock, type Socket } from './presence'
import { hasControls, peopleIn, screensIn, windowWithId } from './roster'
import { apply, headerOf, journalName, requestName, type TableState } from './state'
import { Suspense } from './suspense'
import { TurnTimer } from './turn-timer'
import { matchViewsOf, viewsOf, type Live } from './views'

const RETRY_SAVING_MS = 1000

interface News {
  talk: TalkLine[]
  /** Who must be sent a whole view. */
  views: 'none' | 'hosts' | 'all'
  /** Something happened that shows only in the view's `match`. */
  match: boolean
}

const noNews = (): News => ({ talk: [], views: 'none', match: false })

export type Journal = Pick<JournalFile, 'begin' | 'append' | 'check' | 'close' | 'discard'>

/** Everything outside a table that it touches. */
export interface Surroundings {
  journal: Journal
  clock: Clock
  random: Random
  log: Log
  /** Spends some of a person's allowance of talk. */
  mayChat(person: string): boolean
  /** Where the LAN reaches this table. */
  addresses(): string[]
  changed(): void
  closed(): void
}

/** One live table. Whatever happens to it goes one way: commit to the journal, reconcile, and tell the windows. */
export class Table {
  readonly presence: Presence
  private readonly clock: Clock
  private readonly suspense: Suspense
  private readonly bots: BotPlayers
  private readonly timer: TurnTimer
  private readonly fingerprint: string
  /** What the windows have not been told yet. */
  private news = noNews()
  private pause?: { fault: SaveFault; cancel: Cancel }
  private isOpen = true

  constructor(
    public state: TableState,
    private readonly around: Surroundings,
  ) {
    const { clock, random } = around
    this.clock = { ...clock, after: (ms, work) => clock.after(ms, () => this.guard(work)) }
    this.presence = new Presence(
      () => this.state.roster,
      this.clock,
      () => this.goOn(),
    )
    this.suspense = new Suspense(this.clock, () => this.goOn('all'))
    const played: Played = { state: () => this.state, submit: (entry) => this.submit(entry), clock: this.clock, random }
    this.bots = new BotPlayers(played)
    this.timer = new TurnTimer(played, this.presence)
    this.fingerprint = fingerprintOf(state.key)
  }

  get isEmpty(): boolean {
    return this.presence.visits.size === 0
  }

  hello(socket: Socket, hello: Hello): void {
    if (!this.isOpen) return socket.drop()
    if (this.presence.windowOn(socket)) return socket.answer(null, 'bad-message')
    this.guard(() => {
      const id = this.presence.withdrawKnock(socket, hello.token) ?? newId(this.around.random)
      const decision = decide(this.state, { hello, id, local: socket.local, isConnected: this.presence.isConnected })
      this.answerDoor(decision, { id, socket, hello })
      this.goOn(decision.is === 'in' ? 'all' : 'hosts')
    })
  }

  request(socket: Socket, request: Request): void {
    const window = this.presence.windowOn(socket)
    if (!window) return socket.answer(request.id, 'not-admitted')
    const isRepeat = this.state.requests.get(window.id)?.includes(requestName(window.id, request.id))
    // Coming back undoes a leave, so one that is sent again is carried out again.
    if (isRepeat && request.intent.type !== 'leave') return socket.answer(request.id, null)
    this.guard(() => this.carryOut(socket, window, request))
  }

  /** Dropping is not leaving: the seat waits. */
  dropped(socket: Socket): void {
    const wasIn = this.presence.windowOn(socket) !== undefined
    if (this.presence.depart(socket, 'dropped')) this.guard(() => this.goOn(wasIn ? 'all' : 'hosts'))
  }

  /** Call when the computer's addresses have changed. */
  moved(): void {
    this.guard(() => this.goOn('all'))
  }

  /** Makes room for more windows of this computer, and gives their tokens. */
  addLocalWindows(count: number): Result<string[], 'table-full' | 'cannot-save'> {
    const windows = range(count).map(() => newLocalWindow(this.around.random))
    const roster = withLocalWindows(this.state.roster, windows, this.presence.isConnected)
    if (!roster) return refuse('table-full')
    return this.commit({ type: 'roster', roster }) ? refuse('cannot-save') : ok(windows.map(({ token }) => token))
  }

  /** Lets people back into a table that had been closed. */
  reopen(): void {
    if (this.state.closed) this.commit({ type: 'reopen' })
  }

  /** Sends everyone home. A table that never played leaves no file. */
  close(): void {
    this.commit({ type: 'close' })
    if (this.state.matchesStarted === 0) this.around.journal.discard()
    this.stop('closed')
  }

  /** With no farewell, the windows keep trying to come back, as after a crash. */
  stop(farewell?: Farewell): void {
    if (!this.isOpen) return
    this.isOpen = false
    this.bots.stop()
    this.timer.stop()
    this.suspense.end()
    this.pause?.cancel()
    for (const socket of this.presence.clear()) {
      if (farewell) socket.dismiss(farewell)
      else socket.drop()
    }
    this.around.journal.close()
    this.around.closed()
  }

  /** An error stops this table and no other. Its journal is whole, so it can be resumed. */
  private guard(work: () => void): void {
    try {
      if (this.isOpen) work()
    } catch (error) {
      this.around.log(`Table ${this.state.id} has stopped`, error)
      this.stop('failed')
    }
  }

  private answerDoor(decision: Decision, knock: Knock): void {
    const { socket, hello } = knock
    switch (decision.is) {
      case 'in': {
        const { window, roster } = decision
        const refusal = roster === this.state.roster ? null : this.commit({ type: 'roster', roster })
        // While nothing can be saved the window is dropped, and tries again by itself.
        return refusal ? socket.drop() : this.presence.arrive(window, socket)
      }
      case 'knocking':
        if (this.presence.knocks.length >= LIMITS.knocking) return socket.dismiss('full')
        this.presence.knock(knock)
        return socket.send({ type: 'knocking', table: this.state.id, staleInvite: hello.invite !== undefined })
      case 'choosing':
        return socket.send({ type: 'choose', players: decision.players })
      case 'misnamed':
        return socket.answer(null, 'name-too-long')
      case 'sent-away':
        return socket.dismiss(decision.reason)
    }
  }

  private carryOut(socket: Socket, window: Window, { id, as, intent }: Request): void {
    const { state, presence, suspense, clock } = this
    const people = peopleIn(state.roster, window).filter((person) => as === undefined || person.id === as)
    if (as !== undefined && people.length === 0) return socket.answer(id, 'no-such-person')
    if (CHATTY.has(intent.type) && !this.around.mayChat(people[0]?.id ?? window.id))
      return socket.answer(id, 'too-fast')
    const asking = { state, window, people, presence, suspense, clock, random: this.around.random }
    const outcome = handle(asking, intent.type, intent)
    if (!outcome.ok) return socket.answer(id, outcome.refusal)

    const { entry, ends } = outcome.value
    const refusal = entry ? this.commit(Object.assign(entry, { request: requestName(window.id, id) })) : null
    const end = refusal ? undefined : ends
    if (end === 'visit') presence.depart(socket, 'left')
    // The view goes before the answer, so that a window never offers the same move again.
    this.goOn(entry ? 'none' : 'all')
    socket.answer(id, refusal)
    if (end === 'visit') socket.drop()
    if (end === 'table') this.close()
  }

  /** An entry that the table makes by itself, which the rules must therefore allow. */
  private commitOwn(entry: Entry): void {
    const refusal = this.commit(entry)
    if (refusal && refusal !== 'cannot-save') throw new Error(`The table's own ${entry.type} was refused: ${refusal}`)
  }

  private submit(entry: Entry): void {
    if (this.pause) return
    this.commitOwn(entry)
    this.goOn()
  }

  /** Journals an entry, and only then lets it count. */
  private commit(entry: Entry): Refusal | null {
    const before = this.state
    const next = apply(before, entry)
    if (!next.ok) return next.refusal
    const { journal } = this.around
    const name = journalName(next.value)
    const fault =
      name === journalName(before)
        ? journal.append(linesOf(entry))
        : journal.begin(name, linesOf(headerOf(before), entry))
    if (fault) return this.pauseFor(fault)
    this.state = next.value
    this.noteNews(before, entry)
    return null
  }

  private noteNews(before: TableState, entry: Entry): void {
    if (entry.type === 'talk') {
      this.news.talk.push(entry.line)
      return this.bots.overhear(before, entry.line)
    }
    const { match } = this.state
    if (entry.type === 'move' && match && !isOver(match)) this.news.match = true
    else this.news.views = 'all'
    if (match?.game === before.match?.game) return
    this.suspense.end()
    if (entry.type !== 'move') this.presence.coverAll()
    else if (before.match && match && this.isStaged) this.suspense.afterMove(before.match, match)
  }

  private get isStaged(): boolean {
    return screensIn(this.state.roster).some(({ id }) => this.presence.isNear(id))
  }

  private pauseFor(fault: SaveFault): Refusal {
    const retry = () => {
      const still = this.around.journal.check()
      if (still) return void this.pauseFor(still)
      this.pause = undefined
      this.goOn('all')
    }
    if (fault !== this.pause?.fault) this.news.views = 'all'
    this.pause?.cancel()
    this.pause = { fault, cancel: this.clock.after(RETRY_SAVING_MS, retry) }
    return 'cannot-save'
  }

  /** `views`: who must be sent one even if nothing is committed. */
  private goOn(views: News['views'] = 'none'): void {
    if (this.news.views !== 'all') this.news.views = views
    this.reconcile()
    this.broadcast()
  }

  /** Does what follows from the state and from who is here. */
  private reconcile(): void {
    const { presence } = this
    presence.follow()
    while (!this.pause) {
      const entry = followUp(this.state, presence, this.around.random)
      if (!entry) break
      this.commitOwn(entry)
    }
    // Nothing is played for an empty room.
    const isPlaying = !this.isEmpty && !this.pause && !this.suspense.before
    for (const player of [this.bots, this.timer]) {
      if (isPlaying) player.run()
      else player.stop()
    }
  }

  private broadcast(): void {
    const { state, presence, suspense, fingerprint, news } = this
    this.news = noNews()
    for (const { socket, welcomed } of presence.visits.values()) {
      if (welcomed) for (const line of news.talk) socket.send({ type: 'talk', line })
    }
    if (news.views === 'none' && !news.match) return
    const addresses = this.around.addresses()
    const paused = this.pause?.fault ?? null
    const live: Live = { presence, suspense, fingerprint, addresses, paused, msLeft: this.timer.msLeft }
    const type = news.views === 'none' ? 'match' : 'view'
    const viewOf = type === 'match' ? matchViewsOf(state, live) : viewsOf(state, live)
    const isForHosts = news.views === 'hosts' && !news.match
    for (const [id, visit] of presence.visits) {
      const window = windowWithId(state.roster, id)
      if (!window || (isForHosts && !hasControls(state.roster, id))) continue
      if (visit.welcomed) visit.socket.show(type, viewOf(window))
      else visit.socket.welcome(window.token, state.talk, viewOf(window))
      visit.welcomed = true
    }
    if (type === 'view') this.around.changed()
  }
}
