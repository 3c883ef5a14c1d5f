import { randomBytes } from 'node:crypto'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { nodePrimitives } from '../../src/host/net/primitives'
import { fingerprintOfKey, guestHandshake, hostHandshake } from '../../src/protocol/seal'
import { initiate, respond } from '../../src/protocol/seal-noise'
import { pagePrimitives } from '../../src/renderer/link/primitives'

const tableKey = nodePrimitives.keyPair(randomBytes(32))
const fingerprint = fingerprintOfKey(nodePrimitives, tableKey.publicKey)
const hex = (bytes) => Buffer.from(bytes).toString('hex')

const flipped = (bytes, bit) => Uint8Array.from(bytes, (byte, at) => (at === bit >> 3 ? byte ^ (1 << (bit % 8)) : byte))

describe.each([
  ['a laptop', nodePrimitives],
  ['a phone', pagePrimitives],
])('%s', (_, primitives) => {
  function begin(expected = fingerprint, key = tableKey) {
    const { opening, finish } = guestHandshake(primitives, expected)
    return { finish, ...hostHandshake(nodePrimitives, key, JSON.parse(opening).handshake) }
  }

  function link() {
    const { finish, reply, seal } = begin()
    return { host: seal, guest: finish(reply).seal }
  }

  // Made by this code once it had reproduced the protocol's public test vector.
  test('puts the same bytes on the wire as ever', () => {
    const keyOf = (byte) => primitives.keyPair(new Uint8Array(32).fill(byte))
    const side = (byte) => ({ primitives, prologue: new Uint8Array(), ephemeral: keyOf(byte) })
    const { message } = initiate(side(1))
    const { reply, sending } = respond(side(2), keyOf(3), message)
    expect([message, reply, sending.encrypt(Uint8Array.of(1)), sending.encrypt(Uint8Array.of(1))].map(hex)).toEqual([
      'a4e09292b651c278b9772c569f5fa9bb13d906b46ab68c9df9dc2b4409f8a209',
      'ce8d3ad1ccb633ec7b70c17814a5c76ecd029685050d344745ba05870e587d592139109455573d28171951b8a453eda1' +
        '2b796bd9153ecfe276b976f943191f6e10b3a865f4153735b6ad2e64172f1ba342fe84e2c4445bbe349f0cd9996293f2',
      '15bee6b9a8476bf28bfa6b30552ad8799f',
      '7d61128ae4cbc35a089e41535ee82444c6',
    ])
  })

  test('and the host read each other, also beyond the longest Noise message', () => {
    const { host, guest } = link()
    for (const text of ['{}', '"变色龙 🦎"', ...[255, 256, 65_280, 65_281, 200_000].map((size) => '7'.repeat(size))]) {
      expect(guest.unwrap(host.wrap(text))).toBe(text)
      expect(host.unwrap(guest.wrap(text))).toBe(text)
    }
  })

  test('sends all short messages at one length', () => {
    const { guest } = link()
    expect(guest.wrap('"agree"')).toHaveLength(guest.wrap('"disagree"').length)
  })

  test('learns the key at a first meeting, and refuses any other afterwards', () => {
    const first = begin('')
    expect(first.finish(first.reply).fingerprint).toBe(fingerprint)
    const other = begin(fingerprint, nodePrimitives.keyPair(randomBytes(32)))
    expect(other.finish(other.reply)).toEqual({ is: 'wrong-key' })
  })

  test('is not fooled by a host that knows only the public key, or by a recorded reply', () => {
    const impostor = begin(fingerprint, { ...nodePrimitives.keyPair(randomBytes(32)), publicKey: tableKey.publicKey })
    expect(impostor.finish(impostor.reply)).toEqual({ is: 'silent' })
    expect(begin().finish(begin().reply)).toEqual({ is: 'silent' })
  })

  test('refuses a reply with any bit changed, or cut short', () => {
    fc.assert(
      fc.property(fc.nat(96 * 8 - 1), fc.boolean(), (bit, cut) => {
        const { finish, reply } = begin()
        expect(finish(cut ? reply.subarray(0, bit >> 3) : flipped(reply, bit))).toEqual({ is: 'silent' })
      }),
      { seed: 3, numRuns: 40 },
    )
  })

  test('reads frames only as they were sent, and none after a spoilt one', () => {
    const SPOILERS = {
      altered: (frames, at, n) => flipped(frames[at], n % (8 * frames[at].length)),
      'cut short': (frames, at, n) => frames[at].subarray(0, n % frames[at].length),
      'cut to a short tag': (frames, at) => frames[at].subarray(-16, -12),
      lengthened: (frames, at, n) => Buffer.concat([frames[at], Buffer.alloc(1 + (n % 40))]),
      repeated: (frames, at) => frames[at - 1],
      early: (frames, at) => frames[at + 1],
      noise: (_frames, _at, _n, noise) => noise,
    }
    const texts = fc.array(fc.json(), { minLength: 3, maxLength: 6 })
    const spoiler = fc.constantFrom(...Object.values(SPOILERS))
    fc.assert(
      fc.property(texts, spoiler, fc.nat(), fc.uint8Array({ size: 'medium' }), (sent, spoil, n, noise) => {
        const { host, guest } = link()
        const frames = sent.map((text) => host.wrap(text))
        const at = 1 + (n % (frames.length - 2))
        const read = frames.toSpliced(at, 0, spoil(frames, at, n, noise)).map((frame) => guest.unwrap(frame))
        expect(read).toEqual([...sent.slice(0, at), ...Array(sent.length - at + 1).fill(undefined)])
      }),
      { seed: 8, numRuns: 150 },
    )
  })

  test('does not take its own frame, sent back, for the host’s', () => {
    const { guest } = link()
    expect(guest.unwrap(guest.wrap('{}'))).toBeUndefined()
  })
})

test.each(['', 'zz', '09'.repeat(31), '00'.repeat(32), `01${'00'.repeat(31)}`])(
  'the host shakes no hands on the key “%s”',
  (handshake) => expect(hostHandshake(nodePrimitives, tableKey, handshake)).toBeUndefined(),
)
