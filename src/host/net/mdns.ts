import type { RemoteInfo } from 'node:dgram'
import type { EventEmitter } from 'node:events'
import Bonjour from 'bonjour-service'
import { LIMITS } from '../../protocol'
import { allowanceEach } from '../allowance'

export const SERVICE_TYPE = 'chameleon'
const OUR_NAMES = /chameleon|^_services\./i

/**
 * mDNS on one adapter. Left to itself the library sends by the default route only, which a party's
 * switch or hotspot may not have, and it ends the process on any socket error.
 */
export function mdnsOn(address: string, onError: () => void): Bonjour {
  // Its types leave out the options that it hands to its socket, and the socket itself.
  const options: Partial<Bonjour.ServiceConfig> & Record<string, string> = { interface: address, bind: '0.0.0.0' }
  const bonjour = new Bonjour(options, onError)
  const { mdns } = (bonjour as unknown as { server: { mdns: EventEmitter } }).server
  mdns.on('error', onError)
  // It would also answer every question, and one packet can hold hundreds.
  const mayAsk = allowanceEach(LIMITS.questionsPerSecond, LIMITS.questionsPerSecond)
  mdns.prependListener('query', (query: { questions: { name: string }[] }, { address }: RemoteInfo) => {
    query.questions = query.questions.filter(({ name }) => OUR_NAMES.test(name) && mayAsk(address))
  })
  return bonjour
}
