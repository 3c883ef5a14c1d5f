// The baseline: a bare `ws` server. It parses each request and serialises and sends four views, which were recorded
// from the real host. It has no rules, checks, heartbeat or state. Given a folder, it also syncs each request to disk.
import { fdatasyncSync, openSync, readFileSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { WebSocketServer } from 'ws'

const [recording, journals] = process.argv.slice(2)
const moves = JSON.parse(readFileSync(recording, 'utf8'))
const tables = new Map()

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  console.log(JSON.stringify({ url: `http://127.0.0.1:${server.address().port}/` })),
)

server.on('connection', (socket, { url }) => {
  const id = url.split('/').at(-1)
  if (!tables.has(id)) tables.set(id, { seats: [], move: 0, file: journals && openSync(join(journals, id), 'w') })
  const table = tables.get(id)
  table.seats.push(socket)
  socket.on('message', (data) => {
    const request = JSON.parse(data)
    if (table.file) {
      writeSync(table.file, `${JSON.stringify(request)}\n`)
      fdatasyncSync(table.file)
    }
    const views = moves[table.move++ % moves.length]
    table.seats.forEach((seat, index) => seat.send(JSON.stringify({ type: 'view', view: views[index] })))
  })
})
