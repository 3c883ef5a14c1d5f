// Loaded into each measured server, to say from inside what it has used. CPU time is of all its threads.
import { monitorEventLoopDelay } from 'node:perf_hooks'

/** Off until asked for, since its timer costs CPU. */
let stalls

process.on('message', ({ collect, timeStalls }) => {
  if (collect) globalThis.gc()
  const longestStallMs = stalls && stalls.max / 1e6
  stalls?.disable()
  stalls = timeStalls ? monitorEventLoopDelay({ resolution: 1 }) : undefined
  stalls?.enable()
  const { user, system } = process.cpuUsage()
  const { rss, heapUsed } = process.memoryUsage()
  process.send({ cpuMs: (user + system) / 1000, rssMib: rss / 2 ** 20, heapMib: heapUsed / 2 ** 20, longestStallMs })
})
process.on('disconnect', () => process.exit())
