import type { RemoteInfo } from 'node:dgram'
import type { EventEmitter } from 'node:events'
import { isIPv4 } from 'node:net'
import Bonjour from 'bonjour-service'
import { Advert, LIMITS } from '../../protocol'
import { allowanceEach } from '../allowance'

export const SERVICE_TYPE = 'chameleon'
const SERVICE_NAME = `_${SERVICE_TYPE}._tcp.local`
const OUR_NAMES = /chameleon|^_services\./i

/** 'blocked': another program holds the port. 'refused': the system will not send, as macOS without Local Network access. */
export type MdnsFault = 'blocked' | 'refused'

/** The socket inside the library, which its types leave out. */
interface MdnsSocket extends EventEmitter {
  query(name: string, type: 'PTR'): void
  /** The callback comes second or third. */
  send: (packet: unknown, ...rest: (((error?: Error | null) => void) | undefined)[]) => void
}

type DnsRecord = { name: string; ttl: number } & (
  | { type: 'SRV'; data: { port: number; target: string } }
  | { type: 'TXT'; data: Buffer[] }
  | { type: 'A'; data: string }
)

/** What one device has said of one table. */
export interface Listing {
  advert: Advert
  /** Where the packet came from, which is known to work; then what the host says of itself. */
  addresses: string[]
  isGoodbye: boolean
}

const socketOf = (bonjour: Bonjour) => (bonjour as unknown as { server: { mdns: MdnsSocket } }).server.mdns

/**
 * mDNS on one adapter. Left to itself the library sends by the default route only, which a party's
 * switch or hotspot may not have, and it ends the process on any socket error.
 */
export function mdnsOn(address: string, onFault: (fault: MdnsFault, cause: Error) => void): Bonjour {
  // Its types also leave out the options that it hands to its socket.
  const options: Partial<Bonjour.ServiceConfig> & Record<string, string> = { interface: address, bind: '0.0.0.0' }
  const fail = (error: NodeJS.ErrnoException) => onFault(error.syscall === 'bind' ? 'blocked' : 'refused', error)
  const bonjour = new Bonjour(options, fail)
  const socket = socketOf(bonjour)
  socket.on('error', fail)

  // It tells of a failed send only to a callback, and passes none for its own questions.
  const { send } = socket
  socket.send = (packet, ...rest) =>
    send(packet, undefined, (error) => {
      if (error) fail(error)
      rest.find((argument) => typeof argument === 'function')?.()
    })

  // It would also answer every question, and one packet can hold hundreds.
  const mayAsk = allowanceEach(LIMITS.questionsPerSecond, LIMITS.questionsPerSecond)
  socket.prependListener('query', (query: { questions: { name: string }[] }, { address }: RemoteInfo) => {
    query.questions = query.questions.filter(({ name }) => OUR_NAMES.test(name) && mayAsk(address))
  })
  return bonjour
}

export const askForTables = (bonjour: Bonjour) => socketOf(bonjour).query(SERVICE_NAME, 'PTR')

/** The library's own browser tells of a name once, so an impostor who answered first would hide the real host. */
export function onListing(bonjour: Bonjour, heard: (listing: Listing) => void): void {
  socketOf(bonjour).on('response', (packet: Record<'answers' | 'additionals', DnsRecord[]>, from: RemoteInfo) =>
    listingsIn([...packet.answers, ...packet.additionals], from.address).forEach(heard),
  )
}

/** Records are anyone's words, so each is checked. */
function listingsIn(records: DnsRecord[], sender: string): Listing[] {
  const services = records.filter((record) => record.type === 'SRV').filter(({ name }) => name.endsWith(SERVICE_NAME))
  return services.flatMap(({ name, ttl, data: { port, target } }) => {
    const text = records.filter((record) => record.type === 'TXT').find((record) => record.name === name)
    const fields = text?.data.map((field) => field.toString().split(/=(.*)/s, 2))
    const advert = Advert.safeParse(Object.fromEntries(fields ?? [])).data
    const own = records.flatMap((record) => (record.type === 'A' && record.name === target ? [record.data] : []))
    const hosts = [sender, ...own].filter((host) => isIPv4(host) && !/^(0|127)\./.test(host))
    const addresses = hosts.map((host) => `${host}:${port}`)
    return advert && port > 0 && hosts.length > 0 ? [{ advert, addresses, isGoodbye: ttl === 0 }] : []
  })
}
