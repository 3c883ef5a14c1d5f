import { networkInterfaces } from 'node:os'

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|virtualbox|vmware|utun|tun|tap|wg|tailscale|zt)/i

/** This computer's IPv4 addresses, the one that the room is likeliest to reach first. */
export function lanAddresses(): string[] {
  const adapters = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({
        address,
        doubt:
          4 * Number(VIRTUAL.test(name)) +
          2 * Number(address.startsWith('169.254.')) +
          Number(!address.startsWith('192.168.')),
      })),
  )
  return [...new Set(adapters.sort((a, b) => a.doubt - b.doubt).map(({ address }) => address))]
}
