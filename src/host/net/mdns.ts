import type { EventEmitter } from 'node:events'
import Bonjour from 'bonjour-service'

export const SERVICE_TYPE = 'chameleon'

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
  return bonjour
}
