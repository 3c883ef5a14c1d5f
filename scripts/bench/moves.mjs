// Server CPU a move: the host against the baseline, and against itself under more tables, late in a match and in Party.
import { median } from './numbers.mjs'
import { play, several, Table } from './players.mjs'
import { startBare, startHost } from './servers.mjs'

const ROUNDS = 5
const MOVES_A_SECOND = 1200
const SAMPLE_MOVES = 2500
const LONG_MATCH = 12
const PARTY = { mode: 'party', seats: 8 }

/** At the same number of views a second, however many seats the tables have. */
function playMoves(tables, moves) {
  const perSecond = (MOVES_A_SECOND * 4) / tables[0].sockets.length
  return play(tables, perSecond, (_table, made) => made >= moves / tables.length)
}

async function cpuPerMove(server, playing) {
  const before = await server.usage()
  const moves = await playing()
  return ((await server.usage()).cpuMs - before.cpuMs) / moves
}

/** The four views after each move of one whole match. */
async function recordMatch(host) {
  const table = await Table.open(host)
  const moves = []
  await play([table], Infinity, () => moves.push([...table.views]) && table.match.standings.winners)
  await table.close()
  return moves
}

async function steady(server, open) {
  const tables = await several(50, open)
  await playMoves(tables, 2 * SAMPLE_MOVES)
  return () => cpuPerMove(server, () => playMoves(tables, SAMPLE_MOVES))
}

/** Opened afresh each round, so that its heartbeats do not load the machine while others are measured. */
async function crowded(host) {
  const openTen = () => Promise.all(Array.from({ length: 10 }, () => Table.open(host)))
  const tables = (await several(50, openTen)).flat()
  // A sample is shorter than a game, so the tables are first spread over every point of one.
  const leads = new Map(tables.map((table, index) => [table, index % 18]))
  await play(tables, 4 * MOVES_A_SECOND, (table, made) => made >= leads.get(table))
  const cpu = await cpuPerMove(host, () => playMoves(tables, SAMPLE_MOVES))
  await Promise.all(tables.map((table) => table.close()))
  return cpu
}

async function late(host) {
  const tables = await several(50, () => Table.open(host, { length: LONG_MATCH }))
  await Promise.all(tables.map((table) => table.fillChat()))
  return async () => {
    await play(tables, Infinity, ({ match }) => match.gameNumber === LONG_MATCH - 1)
    return cpuPerMove(host, () => play(tables, MOVES_A_SECOND, ({ match }) => match.standings.winners))
  }
}

export async function measureMoves() {
  const [host, crowdedHost, lateHost, partyHost] = await several(4, () => startHost())
  const moves = await recordMatch(host)
  const bare = await startBare(moves, { synced: false })
  const synced = await startBare(moves, { synced: true })
  const lateSample = late(lateHost)
  const cases = {
    bare: await steady(bare, (id) => Table.openBare(bare, id)),
    host: await steady(host, () => Table.open(host)),
    synced: await steady(synced, (id) => Table.openBare(synced, id)),
    party: await steady(partyHost, () => Table.open(partyHost, PARTY)),
    late: await lateSample,
    crowded: () => crowded(crowdedHost),
  }

  const rounds = await several(ROUNDS, async () => {
    const round = {}
    for (const [name, sample] of Object.entries(cases)) round[name] = await sample()
    return { ...round, rssMib: (await host.usage()).rssMib }
  })
  await Promise.all([host, crowdedHost, lateHost, partyHost, bare, synced].map((server) => server.stop()))

  const typical = (figure) => median(rounds.map(figure))
  const bytes = moves.flat().map((view) => Buffer.byteLength(JSON.stringify(view)))
  return {
    viewBytes: bytes.reduce((sum, size) => sum + size) / bytes.length,
    cpuMsPerMove: typical(({ host }) => host),
    bareWsMsPerMove: typical(({ bare }) => bare),
    syncedWsMsPerMove: typical(({ synced }) => synced),
    cpuVsBareWs: typical(({ host, bare }) => host / bare),
    cpuVsSyncedWs: typical(({ host, synced }) => host / synced),
    cpu500Vs50Tables: typical(({ crowded, host }) => crowded / host),
    cpuLateVs50Tables: typical(({ late, host }) => late / host),
    cpuMsPerPartyMove: typical(({ party }) => party),
    cpuPartyViewVsFour: typical(({ party, host }) => party / PARTY.seats / (host / 4)),
    memoryMibAt50Tables: Math.max(...rounds.map(({ rssMib }) => rssMib)),
  }
}
