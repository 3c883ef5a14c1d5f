// Whether the host's memory stays flat over 1,000 one-game matches, each at a new table, 50 at a time.
import { play, several, Table } from './players.mjs'
import { startHost } from './servers.mjs'

async function playMatches(host, count) {
  for (let played = 0; played < count; played += 50) {
    const tables = await several(50, () => Table.open(host, { length: 1 }))
    await play(tables, Infinity, ({ match }) => match.standings.winners)
    await Promise.all(tables.map((table) => table.close()))
  }
  return host.usage({ collect: true })
}

export async function measureMemory() {
  const host = await startHost()
  const early = await playMatches(host, 200)
  const last = await playMatches(host, 800)
  await host.stop()
  return {
    heapMibAfter200Matches: early.heapMib,
    heapMibAfter1000Matches: last.heapMib,
    memoryMibAfter200Matches: early.rssMib,
    memoryMibAfter1000Matches: last.rssMib,
  }
}
