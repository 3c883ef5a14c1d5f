import { appendFileSync, copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { statSync, symlinkSync, truncateSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test } from 'vitest'
import { JournalFile } from '../../src/host/storage/journal-file'
import { afterwards, cleanUp, tempFolder } from '../support/host'

afterEach(cleanUp)

function fileIn(folder) {
  const logged = []
  const file = new JournalFile(folder, (what) => logged.push(what))
  afterwards(() => file.close())
  return Object.assign(file, { logged })
}

function begun() {
  const dataDir = join(tempFolder(), 'data')
  const folder = join(dataDir, 'matches')
  const path = join(folder, 'table-1.jsonl')
  const file = fileIn(folder)
  expect([file.begin('table-1', '一\n'), file.append('two\n')]).toEqual([null, null])
  return { dataDir, folder, path, file, text: () => readFileSync(path, 'utf8') }
}

describe.each([
  ['its data folder is deleted', ({ dataDir }) => rmSync(dataDir, { recursive: true })],
  ['it is removed', ({ path }) => rmSync(path)],
  ['it is moved away', ({ path }) => renameSync(path, `${path}.moved`)],
  ['a sync tool swaps in a copy', ({ path }) => (copyFileSync(path, `${path}.x`), renameSync(`${path}.x`, path))],
  ['it is cut short', ({ path }) => truncateSync(path, 5)],
  ['it is overwritten at the same length', ({ path }) => (writeFileSync(path, '二\ntwo\n'), utimesSync(path, 1, 1))],
  ['it gains half a line', ({ path }) => appendFileSync(path, '{"half')],
])('after %s, a journal is whole again', (_, disturb) => {
  test('with the next entry', () => {
    const journal = begun()
    disturb(journal)
    expect([journal.file.append('three\n'), journal.file.append('four\n')]).toEqual([null, null])
    expect(journal.text()).toBe('一\ntwo\nthree\nfour\n')
  })

  test.each([
    ['when its table closes', (file) => file.close()],
    ['when the next match begins', (file) => file.begin('table-2', 'next\n')],
  ])('%s', (_, leave) => {
    const journal = begun()
    disturb(journal)
    leave(journal.file)
    expect(journal.text()).toBe('一\ntwo\n')
  })
})

test('lines that another computer added are left alone, and the cause is logged once', () => {
  const { file, path, text } = begun()
  appendFileSync(path, 'theirs\n')
  expect([file.append('ours\n'), file.check(), file.check()]).toEqual(['taken', 'taken', 'taken'])
  file.close()
  expect(text()).toBe('一\ntwo\ntheirs\n')
  expect(file.logged).toEqual(['Saving an entry failed'])
})

test('what cannot be saved is refused, and saving goes on once it can', () => {
  const { file, path, text } = begun()
  rmSync(path)
  mkdirSync(path)
  expect([file.append('lost\n'), file.check()]).toEqual(['failed', 'failed'])
  rmSync(path, { recursive: true })
  expect([file.check(), file.append('three\n')]).toEqual([null, null])
  expect(text()).toBe('一\ntwo\nthree\n')
})

test('a match that cannot begin leaves the earlier one going', () => {
  const { file, folder, text } = begun()
  mkdirSync(join(folder, 'table-2.jsonl'))
  expect(file.begin('table-2', 'next\n')).not.toBeNull()
  expect(file.append('three\n')).toBeNull()
  expect(text()).toBe('一\ntwo\nthree\n')
  expect(readdirSync(folder)).toEqual(['table-1.jsonl', 'table-2.jsonl'])
})

test('reopening writes nothing, and the next entry replaces a torn line', () => {
  const { file, folder, path, text } = begun()
  file.close()
  appendFileSync(path, '{"torn')
  const again = fileIn(folder)
  expect(again.reopen('table-1', '一\ntwo\n')).toBeNull()
  expect(text()).toBe('一\ntwo\n{"torn')
  expect(again.append('three\n')).toBeNull()
  expect(text()).toBe('一\ntwo\nthree\n')
})

test('a discarded journal leaves no file', () => {
  const { file, folder } = begun()
  file.discard()
  expect(readdirSync(folder)).toEqual([])
})

describe('a table is locked', () => {
  test('until it is closed, even if its folder is deleted meanwhile', () => {
    const { file, dataDir, folder } = begun()
    rmSync(dataDir, { recursive: true })
    expect(fileIn(folder).begin('table-2', 'next\n')).toBe('taken')
    file.close()
    expect(fileIn(folder).reopen('table-1', '一\ntwo\n')).toBeNull()
  })

  test('by whatever path its folder is reached, and other tables and folders are not', () => {
    const { folder } = begun()
    const link = join(tempFolder(), 'link')
    symlinkSync(folder, link, 'junction')
    expect(fileIn(link).reopen('table-1', '')).toBe('taken')
    expect(fileIn(folder).begin('other-1', 'one\n')).toBeNull()
    expect(fileIn(tempFolder()).begin('table-1', 'one\n')).toBeNull()
  })
})

test.skipIf(process.platform === 'win32')('only the owner can read a journal or its folder', () => {
  const { dataDir, folder, path } = begun()
  expect([dataDir, folder, path].map((each) => statSync(each).mode & 0o777)).toEqual([0o700, 0o700, 0o600])
})
