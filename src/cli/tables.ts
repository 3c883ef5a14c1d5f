import { setTimeout as sleep } from 'node:timers/promises'
import { Command, InvalidArgumentError } from 'commander'
import { Nearby } from '../host'

const MOST_SECONDS = 3600

const NETWORK_FAULTS = {
  none: 'This computer is on no network.',
  blocked: 'Another program holds the mDNS port, 5353, so tables cannot be found.',
  refused:
    'This computer does not let Chameleon search the network. On a Mac, allow Local Network access for this terminal; elsewhere, check the firewall or VPN.',
}

function seconds(typed: string): number {
  const value = Number(typed.normalize('NFKC'))
  if (!(value > 0 && value <= MOST_SECONDS))
    throw new InvalidArgumentError(`Give a number above 0, up to ${MOST_SECONDS}.`)
  return value
}

export const tablesCommand = new Command('tables')
  .description('list the tables on the LAN')
  .option('--seconds <number>', 'how long to look', seconds, 2)
  .option('--json', 'print one line of JSON')
  .action(async (options: { seconds: number; json?: boolean }) => {
    const nearby = new Nearby()
    for (let left = options.seconds; left > 0; left--) {
      nearby.look()
      await sleep(Math.min(left, 1) * 1000)
    }
    const { tables: found, network } = nearby.look()
    nearby.stop()

    const tables = found.map(({ name, avatar, mode, addresses: [first = ''] }) => {
      const [address, port] = first.split(':')
      return {
        name: name || avatar.replace(/^./, (initial) => initial.toUpperCase()),
        mode,
        address,
        port: Number(port),
      }
    })
    if (network !== 'ok') console.error(NETWORK_FAULTS[network])
    if (options.json) return console.log(JSON.stringify(tables))
    if (tables.length === 0) console.log('No tables found.')
    for (const { name, mode, address, port } of tables)
      console.log(`${`${address}:${port}`.padEnd(23)}${mode}  ${name}`)
  })
