import { phaseOf } from '../../game'
import { HostIntent, LIMITS, type Hello, type Intent, type Refusal, type Request } from '../../protocol'
import { allowanceEach } from '../allowance'
import type { Connection } from '../net/connection'
import type { Journal } from '../storage/journal'
import { Autoplay } from './autoplay'
import { Door } from './door'
import type { Entry, Person } from './entries'
import { dealEntry, propose } from './intents'
import { botAt, personWithId, withPerson } from './roster'
import { apply, isRunning, stepId, type TableState } from './state'
import { viewsOf } from './views'

const HOST_ONLY = new Set<string>(HostIntent.options.map((option) => option.shape.type.value))
/** What any guest can add to the journal at will, so at the pace of talk. */
const CHATTY = new Set<Intent['type']>(['say', 'profile', 'sit'])
const RETRY_SAVING_MS = 1000

export interface TableOwner {
  pace: number
  /** Where the LAN reaches this table. */
  addresses(): string[]
  changed(table: Table): void
  closed(table: Table): void
}

/** One live table: takes requests, journals what they change, and then tells everyone. */
export class Table {
  readonly door = new Door(this)
  private readonly autoplay: Autoplay
  /** By person. */
  private readonly here = new Map<string, Connection>()
  private readonly mayTalk = allowanceEach(LIMITS.talkBurst, LIMITS.talkPerSecond)
  private readonly ready = new Set<string>()
  private retrySaving?: NodeJS.Timeout
  private open = true

  constructor(
    public state: TableState,
    private readonly journal: Journal,
    private readonly owner: TableOwner,
  ) {
    this.autoplay = new Autoplay(this, owner.pace)
  }

  readonly isHere = (person: Person | undefined) => person !== undefined && this.here.has(person.id)

  get present(): Person[] {
    return this.state.roster.people.filter(this.isHere)
  }

  hello(connection: Connection, hello: Hello): void {
    if (!this.open) connection.drop()
    else if (this.personOn(connection)) connection.answer(null, 'bad-message')
    else this.door.answer(connection, hello)
  }

  welcome(connection: Connection, person: Person): void {
    this.door.forget(connection)
    this.here.get(person.id)?.dismiss('replaced')
    this.here.set(person.id, connection)
    this.settle()
    connection.send({ type: 'welcome', token: person.token, view: this.views()(person), talk: [...this.state.talk] })
    this.refresh(({ id }) => id !== person.id)
  }

  /** Dropping is not leaving: the seat waits. */
  dropped(connection: Connection): void {
    const person = this.personOn(connection)
    if (person) this.here.delete(person.id)
    if (this.door.forget(connection) || person) this.refresh(({ host }) => host || person !== undefined)
  }

  request(connection: Connection, { id, intent }: Request): void {
    const by = this.personOn(connection)
    if (!by) return connection.answer(id, 'not-admitted')
    const request = `${by.id} ${id}`
    const repeated =
      this.state.requests.get(by.id)?.includes(request) || (intent.type === 'next' && this.ready.has(by.id))
    if (repeated) return connection.answer(id, null)
    // The view goes before the answer, so that a window never offers the same move again.
    connection.batch(() => {
      const refusal = this.carryOut(by, intent, request)
      if (!refusal && intent.type !== 'say') this.refresh()
      connection.answer(id, refusal)
      if (refusal) return
      if (intent.type === 'leave') connection.drop()
      if (intent.type === 'close') this.close('for-good')
    })
  }

  /** Journals an entry and only then lets it count. */
  commit(entry: Entry): Refusal | null {
    const next = apply(this.state, entry)
    if (!next.ok) return next.refusal
    if (!this.journal.append(entry)) return this.pause()
    this.state = next.value
    if (entry.type === 'match' || entry.type === 'deal' || entry.type === 'lobby') this.ready.clear()
    if (entry.type === 'talk') {
      for (const connection of this.here.values()) connection.send({ type: 'talk', line: entry.line })
      this.runAutoplay()
    }
    return null
  }

  /** An entry that the table makes by itself. */
  record(entry: Entry): void {
    if (!this.commit(entry) && entry.type !== 'talk') this.refresh()
  }

  /** Sends everyone here, or only those concerned, their view. */
  refresh(concerns: (person: Person) => boolean = () => true): void {
    if (!this.open) return
    this.settle()
    const viewOf = this.views()
    for (const person of this.present.filter(concerns)) {
      this.here.get(person.id)?.send({ type: 'view', view: viewOf(person) })
    }
    this.owner.changed(this)
  }

  /** 'for-now' leaves the windows trying to come back, as after a crash. */
  close(how: 'for-good' | 'for-now'): void {
    this.open = false
    this.autoplay.stop()
    clearTimeout(this.retrySaving)
    for (const connection of [...this.here.values(), ...this.door.connections]) {
      if (how === 'for-good') connection.dismiss('closed')
      else connection.drop()
    }
    this.here.clear()
    this.journal.close()
    this.owner.closed(this)
  }

  private carryOut(by: Person, intent: Intent, request: string): Refusal | null {
    if (HOST_ONLY.has(intent.type) && !by.host) return 'host-only'
    if (CHATTY.has(intent.type) && !this.mayTalk(by.id)) return 'too-fast'
    if (intent.type === 'close') return null
    if (intent.type === 'admit') return this.door.admit(intent.person)
    if (intent.type === 'remove' && this.door.turnAway(intent.person)) return null
    if (intent.type === 'next') {
      const { match } = this.state
      if (!match || intent.step !== stepId(match) || phaseOf(match.game) !== 'over') return 'stale'
      this.ready.add(by.id)
      return null
    }
    const proposal = propose(this.state, by, intent, this.isHere)
    const refusal = proposal.ok ? this.commit({ ...proposal.value, request }) : proposal.refusal
    if (!refusal && intent.type === 'leave') this.here.delete(by.id)
    return refusal
  }

  /** Does what follows from who is here. */
  private settle(): void {
    for (const [id, connection] of this.here) {
      const person = personWithId(this.state.roster, id)
      if (!person) {
        this.here.delete(id)
        connection.dismiss('removed')
      } else if (botAt(this.state.roster, person.seat) && !this.retrySaving) {
        this.commit({ type: 'roster', roster: withPerson(this.state.roster, person) })
      }
    }
    if (this.ready.size > 0 && isRunning(this.state) && !this.retrySaving) {
      const players = this.present.filter((person) => person.seat !== null)
      if (players.length > 0 && players.every(({ id }) => this.ready.has(id))) this.commit(dealEntry(this.state))
    }
    this.runAutoplay()
  }

  /** Nothing is played for an empty room. */
  private runAutoplay(): void {
    if (this.here.size > 0 && !this.retrySaving) this.autoplay.run()
    else this.autoplay.stop()
  }

  private pause(): Refusal {
    if (this.retrySaving) return 'cannot-save'
    this.retrySaving = setInterval(() => {
      if (!this.journal.hasRoom()) return
      clearInterval(this.retrySaving)
      this.retrySaving = undefined
      this.refresh()
    }, RETRY_SAVING_MS)
    setImmediate(() => this.refresh())
    return 'cannot-save'
  }

  private personOn(connection: Connection): Person | undefined {
    return this.state.roster.people.find(({ id }) => this.here.get(id) === connection)
  }

  private views() {
    return viewsOf(this.state, {
      isHere: this.isHere,
      ready: this.ready,
      knocking: this.door.knocking,
      addresses: this.owner.addresses(),
      paused: this.retrySaving !== undefined,
      msLeft: this.autoplay.msLeft,
    })
  }
}
