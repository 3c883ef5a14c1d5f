import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { z } from 'zod'
import { fileLog, logPath } from '../../src/host/log'
import { cleanUp, tempFolder } from '../support/host'

afterEach(cleanUp)

function thrownBy(step) {
  try {
    step()
  } catch (error) {
    return error
  }
}

function logged(cause) {
  const dataDir = tempFolder()
  fileLog(dataDir)('Saving failed', cause)
  return readFileSync(logPath(dataDir), 'utf8')
}

test.each([
  ['text that is not JSON', thrownBy(() => JSON.parse('{"token":SECRET}')), 'SyntaxError: Unexpected token'],
  ['a failed schema', thrownBy(() => z.strictObject({}).parse({ SECRET: 1 })), 'ZodError'],
  ['JSON in a message', new Error('Bad entry {"hand":"SECRET"}'), 'Error: Bad entry'],
  ['a line that looks like a stack frame', new Error('Bad talk\n    at SECRET'), 'log.test.ts'],
  ['a link', new Error('Cannot load http://127.0.0.1:1/#key=SECRET'), 'Cannot load http://127.0.0.1:1/'],
  ['the cause of a cause', new Error('Outer', { cause: new Error('Inner "SECRET"') }), 'because Error: Inner'],
  ['a value that is no error', { token: 'SECRET' }, 'Saving failed: object'],
  ["the system's error", thrownBy(() => statSync('no-such-file')), "ENOENT: no such file or directory, stat 'no-such"],
])('%s is logged by its cause and with no secret', (_, cause, expected) => {
  expect(logged(cause)).toContain(expected)
  expect(logged(cause)).not.toContain('SECRET')
})

test('the log stays small and private, and keeps the newest entries', () => {
  const dataDir = tempFolder()
  const log = fileLog(dataDir)
  for (let entry = 0; entry < 1000; entry++) log(`Entry ${entry} ${'x'.repeat(5000)}`)
  const files = readdirSync(dataDir).map((file) => statSync(join(dataDir, file)))
  expect(files.reduce((sum, { size }) => sum + size, 0)).toBeLessThan(520 * 1024)
  expect(readFileSync(logPath(dataDir), 'utf8')).toContain('Entry 999 ')
  if (process.platform !== 'win32') expect(files.map(({ mode }) => mode & 0o777)).toEqual([0o600, 0o600])
})

test('a log that cannot be written throws nothing', () => {
  const notAFolder = join(tempFolder(), 'file')
  writeFileSync(notAFolder, '')
  expect(() => fileLog(notAFolder)('Saving failed')).not.toThrow()
})
