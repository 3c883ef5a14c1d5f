import { afterEach, expect, test } from 'vitest'
import { chameleon, cleanUp } from '../support/host'
import { Device, Lan, needsLan } from '../support/network'

afterEach(cleanUp)

test('--help names every option', async () => {
  const { code, stdout } = await chameleon(['tables', '--help'])
  expect(code).toBe(0)
  expect(stdout).toMatch(/--seconds.*--json/s)
})

test.each([['--seconds', 'soon'], ['--seconds', '0'], ['--seconds', '-1'], ['--seconds'], ['--all']])(
  '%s %s gets one line and fails',
  async (...args) => {
    expect(await chameleon(['tables', ...args])).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^error: .+\n$/),
    })
  },
)

test('it lists a table, for people and as one line of JSON', async (context) => {
  needsLan(context)
  const lan = await Lan.start()
  const [hosting, looking] = [await lan.device(), await lan.device()]
  expect((await chameleon(['tables', '--seconds', '0.2'], looking.enter)).stdout).toBe('No tables found.\n')

  await hosting.serve({ args: ['--table', 'four', '--name', '周五 party'] })
  const table = { name: '周五 party', mode: 'four', address: hosting.address, port: 24680 }
  const [json, plain] = await Promise.all([['--json'], []].map((args) => chameleon(['tables', ...args], looking.enter)))
  expect(json).toEqual({ code: 0, stdout: `${JSON.stringify([table])}\n`, stderr: '' })
  expect(plain.stdout).toBe(`${hosting.address}:24680    four  周五 party\n`)
})

test('with no network it says so, and still prints JSON', async (context) => {
  needsLan(context)
  const { enter } = await Device.start()
  expect(await chameleon(['tables', '--seconds', '0.1', '--json'], enter)).toEqual({
    code: 0,
    stdout: '[]\n',
    stderr: 'This computer is on no network.\n',
  })
})
