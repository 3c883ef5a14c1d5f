// A host that shakes hands with a key of its own, and prints a line of JSON for every frame that it is sent.
import { randomBytes } from 'node:crypto'
import { WebSocketServer } from 'ws'
import { runnerImport } from 'vite'

const { nodePrimitives } = (await runnerImport('./src/host/net/primitives.ts')).module
const { hostHandshake } = (await runnerImport('./src/protocol/seal.ts')).module
const key = nodePrimitives.keyPair(randomBytes(32))

new WebSocketServer({ port: 24680 }, () => console.log('listening')).on('connection', (socket) => {
  let answer
  socket.on('error', () => socket.terminate())
  socket.on('message', (frame) => {
    console.log(answer ? answer.seal.unwrap(frame) : `${frame}`)
    if (answer) return
    answer = hostHandshake(nodePrimitives, key, JSON.parse(frame).handshake)
    socket.send(answer.reply)
  })
})
