import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Receiver } from 'ws'
import { launch, tempFolder } from '../support/host'
import type { Lan } from '../support/network'

/** The TCP streams in a capture of Ethernet frames, each in one direction. */
function streamsIn(capture: Buffer): Buffer[] {
  const streams = new Map<string, Map<number, Buffer>>()
  for (let at = 24; at < capture.length; at += 16 + capture.readUInt32LE(at + 8)) {
    const frame = capture.subarray(at + 16, at + 16 + capture.readUInt32LE(at + 8))
    const ip = frame.subarray(14, 14 + frame.readUInt16BE(16))
    if (frame.readUInt16BE(12) !== 0x0800 || ip[9] !== 6) continue
    const tcp = ip.subarray(4 * (ip[0]! & 15))
    const data = tcp.subarray(4 * (tcp[12]! >> 4))
    const ends = ip.toString('hex', 12, 20) + tcp.toString('hex', 0, 4)
    // By sequence number, so that a resent segment counts once.
    if (data.length > 0) streams.set(ends, (streams.get(ends) ?? new Map()).set(tcp.readUInt32BE(4), data))
  }
  return [...streams.values()].map((segments) => Buffer.concat([...segments.values()]))
}

/** A guest's frames are masked, which hides nothing from a listener but would from a plain search. */
function messagesIn(stream: Buffer) {
  const headEnd = stream.indexOf('\r\n\r\n') + 4
  const head = stream.toString('latin1', 0, headEnd)
  const messages: { data: Buffer; isBinary: boolean }[] = []
  if (!/upgrade: websocket/i.test(head)) return messages
  new Receiver({ isServer: head.startsWith('GET') })
    .on('message', (data: Buffer, isBinary: boolean) => messages.push({ data, isBinary }))
    .write(Buffer.from(stream.subarray(headEnd)))
  return messages
}

/** Listens to all that crosses the switch. The function that it gives stops, and tells what was heard. */
export async function listenTo(lan: Lan) {
  const file = join(tempFolder(), 'capture')
  const tcpdump = launch([
    ...lan.enter,
    'tcpdump',
    '-i',
    'switch',
    '--immediate-mode',
    '-B',
    '32768',
    '-Z',
    'root',
    '-w',
    file,
  ])
  await new Promise((listening) => tcpdump.child.stderr.once('data', listening))
  return async () => {
    await tcpdump.kill('SIGINT')
    const bytes = readFileSync(file)
    return { bytes, messages: streamsIn(bytes).flatMap(messagesIn) }
  }
}
