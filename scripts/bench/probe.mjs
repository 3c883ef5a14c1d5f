// Loaded into each measured server, to say from inside what it has used. CPU time is of all its threads.
process.on('message', ({ collect }) => {
  if (collect) globalThis.gc()
  const { user, system } = process.cpuUsage()
  const { rss, heapUsed } = process.memoryUsage()
  process.send({ cpuMs: (user + system) / 1000, rssMib: rss / 2 ** 20, heapMib: heapUsed / 2 ** 20 })
})
process.on('disconnect', () => process.exit())
