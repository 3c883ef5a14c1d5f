import { expect, test } from 'vitest'
import { makeLink, readAddress, readLink, shortAddress } from '../../src/protocol'

test.each([
  ['192.168.1.23', '192.168.1.23:24680'],
  ['192.168.1.23:24681', '192.168.1.23:24681'],
  ['http://192.168.1.23', '192.168.1.23:24680'],
  ['HTTPS://192.168.1.23:24681/', '192.168.1.23:24681'],
  ['ws://192.168.1.23:24681/table/abc', '192.168.1.23:24681'],
  ['  192. 168. 1. 23 : 24681 ', '192.168.1.23:24681'],
  ['192.168.1.23 24681', '192.168.1.23:24681'],
  ['１９２．１６８．１．２３：２４６８１', '192.168.1.23:24681'],
  ['http：//192。168。1。23：24681', '192.168.1.23:24681'],
  ['192｡168｡1｡23\u3000', '192.168.1.23:24680'],
  ['192.168.001.010', '192.168.1.10:24680'],
  ['192.168.1.23。', '192.168.1.23:24680'],
  ['192 168 1 23', '192.168.1.23:24680'],
  ['192，168，1，23', '192.168.1.23:24680'],
  ['Lins-Laptop.local', 'lins-laptop.local:24680'],
])('%s is read as %s', (typed, address) => {
  expect(readAddress(typed)?.address).toBe(address)
})

test.each([
  '',
  '192.168.1',
  '192.168.1.256',
  '192.168..23',
  '192.168.1.23:0',
  '192.168.1.23:70000',
  'me@192.168.1.23',
  'javascript:alert(1)',
  '小林',
])('“%s” is no address', (typed) => expect(readAddress(typed)).toBeNull())

test('a pasted invitation keeps its table and code, and never a key or a token', () => {
  const link = makeLink('http://192.168.1.23:24680', { table: 'abc', invite: 'Ab_9-z', key: 'k', token: 't' })
  expect(readAddress(link)).toEqual({ address: '192.168.1.23:24680', table: 'abc', invite: 'Ab_9-z' })
})

test('a link’s secrets ride in its fragment', () => {
  const fields = { key: 'k', table: 'abc', token: 't', watch: '1' }
  const { pathname, search, hash } = new URL(makeLink('http://127.0.0.1:24680', fields))
  expect([pathname, search, readLink(hash)]).toEqual(['/', '', fields])
})

test('only the usual port is left off an address', () => {
  expect(['10.0.0.2:24680', '10.0.0.2:24681'].map(shortAddress)).toEqual(['10.0.0.2', '10.0.0.2:24681'])
})
