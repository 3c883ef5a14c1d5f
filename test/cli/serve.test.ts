import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { LIMITS, readLink } from '../../src/protocol'
import { chameleon, cleanUp, CLI, httpRequest, launch, serve, tempFolder } from '../support/host'
import { NO_LAN } from '../support/network'
import { Player } from '../support/player'

afterEach(cleanUp)

const inviteOf = ({ ready }) => readLink(new URL(ready.invite).hash)

test('--help names every option', async () => {
  const { code, stdout } = await chameleon(['serve', '--help'])
  expect(code).toBe(0)
  for (const option of ['--port', '--data-dir', '--table', '--name', '--json']) expect(stdout).toContain(option)
})

test.each([
  [['--port', 'eighty'], 'from 0 to 65535'],
  [['--port', '65536'], 'from 0 to 65535'],
  [['--table', 'five'], 'four, duel'],
  [['--table', '\u001b[2J'], 'four, duel'],
  [['--table', 'duel', '--name', '龙'.repeat(LIMITS.titleLength + 1)], 'at most'],
  [['--name', 'Party'], '--table'],
  [['--data-dir', ''], 'Give a folder'],
  [['--data-dir', '--json'], 'Give a folder'],
  [['--tabel', 'duel'], '--table'],
  [['now'], 'too many arguments'],
])('%j gets one plain line and fails', async (args, hint) => {
  const { code, stdout, stderr } = await chameleon(['serve', '--data-dir', tempFolder(), ...args])
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' })
  expect(stderr).toMatch(/^error: \P{Cc}+\n$/u)
  expect(stderr).toContain(hint)
})

test('a data folder that cannot be made is named in one line', async () => {
  const file = join(tempFolder(), 'file')
  writeFileSync(file, '')
  const { code, stderr } = await chameleon(['serve', '--data-dir', file])
  expect(code).toBe(1)
  expect(stderr).toMatch(/^error: The data folder .+file cannot be used.+\n$/)
})

test('it prints a link that opens the home screen', async () => {
  const line = await launch([process.execPath, CLI, 'serve', '--port', '0', '--data-dir', tempFolder()]).firstLine()
  const [link] = /http:\/\/127\.0\.0\.1:\d+\/#key=[\w-]+$/.exec(line)
  expect((await httpRequest(link)).body).toMatch(/^<!doctype html>/i)
})

test('--json gives the link, and with --table an invitation that works on the socket', async () => {
  expect(Object.keys((await serve()).ready)).toEqual(['url'])
  const host = await serve({ args: ['--table', 'duel', '--name', '周五 party'] })
  expect(Object.keys(host.ready)).toEqual(['url', 'invite', 'socket'])
  expect(host.ready.invite).not.toContain(host.key)
  const { view } = await Player.join(host.ready.socket, { invite: inviteOf(host).invite })
  expect(view).toMatchObject({ title: '周五 party', settings: { mode: 'duel' }, you: { seat: 0, host: false } })
})

test('the same call after a crash resumes the match; another name opens a new table', async () => {
  const args = ['--table', 'duel', '--name', 'Party']
  const killed = await serve({ args })
  const { table } = inviteOf(killed)
  const first = await killed.enter(table, (await killed.control('resume', { table })).token)
  await first.does({ type: 'bot', seat: 1, level: 'casual' })
  await first.does({ type: 'start' })
  await killed.kill()

  const { dataDir } = killed
  expect(inviteOf(await serve({ dataDir, args: args.with(3, 'Other') })).table).not.toBe(table)
  expect(inviteOf(await serve({ dataDir, args }))).toEqual(inviteOf(killed))
})

test.skipIf(NO_LAN)('with no network it says that nobody can join', async () => {
  const host = await serve({ args: ['--table', 'party'] })
  await expect.poll(host.errors).toContain('on no network')
})

test('a port in use gets the next one, and says so', async () => {
  const { port } = await serve()
  const second = await serve({ port })
  await expect.poll(second.errors).toBe(`Port ${port} is not free, so this host is on port ${second.port}.\n`)
  expect((await second.open('duel')).view.you.host).toBe(true)
})

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'])(
  '%s ends it cleanly in mid-match',
  async (signal) => {
    const host = await serve()
    await host.deal('duel', { timer: 120 }, 'lan')
    await host.control('nearby', {})
    expect(await host.kill(signal)).toBe(0)
    expect(host.errors()).toBe('')
  },
)
