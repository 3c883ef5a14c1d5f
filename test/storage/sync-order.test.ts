// A killed process leaves its writes in the system's cache, so only the system calls can show a missing sync.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { CLI, cleanUp, serve, tempFolder } from '../support/host'
import { caughtUp, mover } from '../support/player'

afterEach(cleanUp)

const NO_STRACE = spawnSync('strace', ['true']).status !== 0

/** The first that fits a line of the trace names it. */
const STEPS = {
  'write draft': /^\w*write\w*\(\d+<[^>]*\.jsonl\.[^>]*\.tmp>/,
  'sync draft': /^f(data)?sync\(\d+<[^>]*\.jsonl\.[^>]*\.tmp>\) += 0/,
  rename: /^rename.*\.jsonl"/,
  'sync folder': /^fsync\(\d+<[^>]*matches>\) += 0/,
  write: /^\w*write\w*\(\d+<[^>]*\.jsonl>/,
  sync: /^f(data)?sync\(\d+<[^>]*\.jsonl>\) += 0/,
  send: /^write\w*\(\d+<socket:.*\\"type\\":\\"(view|match|answer|talk)\\"/,
}

async function tracedHost() {
  const trace = join(tempFolder(), 'trace')
  // -D makes the host itself the child, so that ending it ends the trace. -y names the file behind each descriptor.
  const strace = ['strace', '-D', '-y', '-s', '80', '-o', trace, '-e', 'trace=/write|sync|rename']
  const host = await serve({ command: [...strace, process.execPath, CLI] })
  const lines = () => readFileSync(trace, 'utf8').split('\n').slice(0, -1)

  /** What the host does for one request, with repeats of a step told once. */
  async function stepsOf(players, request) {
    await caughtUp(players)
    const before = lines().length
    await request()
    await caughtUp(players)
    const steps = lines()
      .slice(before)
      .flatMap((line) => Object.keys(STEPS).find((step) => STEPS[step].test(line)) ?? [])
    return steps.filter((step, index) => step !== steps[index - 1])
  }
  return { host, stepsOf }
}

test.skipIf(NO_STRACE)('whatever is acknowledged is first written, then synced, and only then sent', async () => {
  const { host, stepsOf } = await tracedHost()
  const players = await host.deal('four', { length: 1 })
  const [first] = players

  expect(await stepsOf(players, () => first.does({ type: 'say', speech: 'Hello' }))).toEqual(['write', 'sync', 'send'])
  for (let player = await mover(players); player; player = await mover(players))
    expect(await stepsOf(players, () => player.move())).toEqual(['write', 'sync', 'send'])
  expect(first.match.game.phase).toBe('over')

  const rematch = await stepsOf(players, () => first.does({ type: 'start' }))
  expect(rematch).toEqual(['write draft', 'sync draft', 'rename', 'sync folder', 'send'])
})
