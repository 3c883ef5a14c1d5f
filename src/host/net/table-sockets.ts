import type { Advert, Hello } from '../../protocol'
import { Connection, type Listener } from './connection'
import type { SocketHandler } from './web-server'

export interface TableFinder {
  /** The table that is open to the LAN. `key` is its secret. */
  readonly lan: { id: string; key: string; advert(): Advert } | undefined
  find(id: string | undefined, hello: Hello, local: boolean): Listener | undefined
}

/** Serves `/table/ID`, and `/table` for whoever knows only an address. */
export function tableRoute(tables: TableFinder, url: URL, local: boolean): SocketHandler | undefined {
  const path = /^\/table(?:\/([\w-]+))?$/.exec(url.pathname)
  if (!path) return undefined
  const id = path[1]
  const isOnLan = tables.lan !== undefined && (id === undefined || id === tables.lan.id)
  if (!local && url.searchParams.has('relayed') && !isOnLan) return undefined
  return (socket, stream) => {
    let table: Listener | undefined
    new Connection(socket, stream, local, {
      hello: (connection, hello) => {
        table ??= tables.find(id, hello, local)
        if (table) table.hello(connection, hello)
        else connection.drop()
      },
      request: (connection, request) =>
        table ? table.request(connection, request) : connection.answer(request.id, 'not-admitted'),
      dropped: (connection) => table?.dropped(connection),
    })
  }
}
