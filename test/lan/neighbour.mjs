// Another program on a test's LAN. Takes a part to play and its details, and prints a line when it is under way.
import { createSocket } from 'node:dgram'
import { createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import Bonjour from 'bonjour-service'
import fc from 'fast-check'

const MDNS = { port: 5353, group: '224.0.0.251' }
const [part, address, details] = process.argv.slice(2)
const say = () => console.log(part)

const PARTS = {
  advertise(services) {
    const bonjour = new Bonjour({ interface: address, bind: '0.0.0.0' })
    for (const [index, service] of services.entries()) {
      bonjour.publish({
        name: `other-${index}`,
        host: 'other.local',
        type: 'chameleon',
        port: 24680,
        probe: false,
        ...service,
      })
    }
    say()
  },

  /** Repeats a real query and a real answer with bytes changed at random. */
  async garble(count) {
    const socket = createSocket({ type: 'udp4', reuseAddr: true }).bind(MDNS.port, () => {
      socket.addMembership(MDNS.group, address)
      socket.setMulticastInterface(address)
    })
    const isAnswer = (packet) => packet[2] >= 0x80
    const overhear = (wanted) =>
      new Promise((heard) => socket.on('message', (packet) => isAnswer(packet) === wanted && heard(packet)))
    const packets = await Promise.all([overhear(true), overhear(false)])
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 })
    for (const [index, some] of fc.sample(changes, { seed: 4, numRuns: count }).entries()) {
      const packet = Buffer.from(packets[index % 2])
      for (const [where, byte] of some) packet[where % packet.length] = byte
      socket.send(packet, MDNS.port, MDNS.group)
      await sleep(1)
    }
    say()
  },

  /** Asks for tables fifty times a packet, and prints how many answers came. */
  async pester(packets) {
    const { mdns } = new Bonjour({ interface: address, bind: '0.0.0.0' }).server
    let answers = 0
    mdns.on('response', () => answers++)
    for (let sent = 0; sent < packets; sent++) {
      mdns.query(Array(50).fill({ name: '_chameleon._tcp.local', type: 'PTR' }))
      await sleep(10)
    }
    console.log(answers)
  },

  /** Prints a line for each question about tables. */
  overhear() {
    const { mdns } = new Bonjour({ interface: address, bind: '0.0.0.0' }).server
    mdns.on('query', () => console.log('asked'))
    mdns.on('ready', say)
  },

  holdMdnsPort: () => createSocket('udp4').bind(MDNS.port, say),

  /** Prints a line for each caller. */
  listen: (port) => createServer((socket) => (console.log('called'), socket.destroy())).listen(port, address, say),
}

PARTS[part](JSON.parse(details))
