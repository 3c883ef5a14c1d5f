import { LIMITS, nameFits, type Hello, type Refusal, type TableView } from '../../protocol'
import type { Connection } from '../net/connection'
import { isSecret, newId, newToken } from '../secrets'
import type { Person } from './entries'
import { onlookersOf, openSeats, personWithToken, withPerson } from './roster'
import type { Table } from './table'

interface Knock {
  id: string
  connection: Connection
  hello: Hello
}

/** Decides who gets in: a known token, this computer's pass, the invitation, or the host's tap. */
export class Door {
  private knocks: Knock[] = []
  private readonly passes = new Set<string>()

  constructor(private readonly table: Table) {}

  get knocking(): TableView['knocking'] {
    return this.knocks.map(({ id, hello }) => ({ person: id, ...hello.profile }))
  }

  /** A token for one more window of this computer. */
  issuePass(): string {
    const token = newToken()
    this.passes.add(token)
    return token
  }

  answer(connection: Connection, hello: Hello): void {
    const { roster, reach } = this.table.state
    const known = personWithToken(roster, hello.token)
    const hasPass = this.passes.has(hello.token)
    if ((known?.host || hasPass) && !connection.local) return connection.dismiss('declined')
    if (known) return this.table.welcome(connection, known)

    const former = hello.former
      .flatMap((token) => personWithToken(roster, token) ?? [])
      .filter((person) => connection.local || !person.host)
    const absent = former.find((person) => !this.table.isHere(person))
    if (absent) return this.table.welcome(connection, absent)
    if (former.length > 0) {
      return connection.send({
        type: 'choose',
        players: former.map(({ name, avatar, token }) => ({ name, avatar, token })),
      })
    }

    if (!nameFits(hello.profile.name)) return connection.answer(null, 'name-too-long')
    const knock = { id: this.replaceKnock(connection, hello) ?? newId(), connection, hello }
    if (!hasPass && !(reach === 'lan' && isSecret(hello.invite, roster.invite))) return this.wait(knock)
    const refusal = this.letIn(knock, hasPass)
    if (refusal === 'table-full') connection.dismiss('full')
    // Without a journal the window is dropped, and tries again by itself.
    else if (refusal) connection.drop()
  }

  admit(id: string): Refusal | null {
    const knock = this.knocks.find((waiting) => waiting.id === id)
    return knock ? this.letIn(knock, false) : 'no-such-person'
  }

  /** Whether `id` was someone waiting. */
  turnAway(id: string): boolean {
    const knock = this.knocks.find((waiting) => waiting.id === id)
    knock?.connection.dismiss('declined')
    return knock !== undefined && this.forget(knock.connection)
  }

  get connections(): Connection[] {
    return this.knocks.map((knock) => knock.connection)
  }

  /** Whether this connection was waiting. */
  forget(connection: Connection): boolean {
    const before = this.knocks.length
    this.knocks = this.knocks.filter((knock) => knock.connection !== connection)
    return this.knocks.length < before
  }

  /** One token is one person, however often it knocks. Gives the id that the host already sees for it. */
  private replaceKnock(connection: Connection, { token }: Hello): string | undefined {
    const earlier = this.knocks.find(({ hello }) => hello.token === token)
    if (earlier && earlier.connection !== connection) earlier.connection.dismiss('replaced')
    this.knocks = this.knocks.filter((knock) => knock !== earlier && knock.connection !== connection)
    return earlier?.id
  }

  private wait(knock: Knock): void {
    const { connection, hello } = knock
    if (this.knocks.length >= LIMITS.knocking) return connection.dismiss('full')
    this.knocks.push(knock)
    connection.send({ type: 'knocking', table: this.table.state.id, staleInvite: hello.invite !== undefined })
    this.table.refresh(({ host }) => host)
  }

  private letIn({ id, connection, hello }: Knock, host: boolean): Refusal | null {
    const { state } = this.table
    const seat = hello.watch ? null : (openSeats(state)[0] ?? null)
    const crowded = seat === null && onlookersOf(state.roster).length >= LIMITS.onlookers
    const people = state.roster.people.filter((person) => !crowded || person.seat !== null || this.table.isHere(person))
    if (crowded && people.length === state.roster.people.length) return 'table-full'

    const person: Person = { id, token: hello.token, host, seat, ...hello.profile }
    const refusal = this.table.commit({ type: 'roster', roster: withPerson({ ...state.roster, people }, person) })
    if (refusal) return refusal
    this.passes.delete(hello.token)
    this.table.welcome(connection, person)
    return null
  }
}
