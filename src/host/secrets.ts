import { randomInt, timingSafeEqual } from 'node:crypto'
import { range, type Random } from '../game'

export const secureRandom: Random = (below) => randomInt(below)

const bytes = (count: number, random: Random) => Buffer.from(range(count).map(() => random(256)))

/** Public, and safe in a file name or a DNS label. */
export const newId = (random: Random) => bytes(5, random).toString('hex')
export const newToken = (random = secureRandom) => bytes(24, random).toString('base64url')
/** 96 bits: short enough to keep the QR code coarse. */
export const newCode = (random: Random) => bytes(12, random).toString('base64url')
export const newTableKey = (random: Random) => bytes(32, random).toString('base64url')

export function isSecret(offered: string | null | undefined, secret: string): boolean {
  const given = Buffer.from(offered ?? '')
  const wanted = Buffer.from(secret)
  return given.length === wanted.length && timingSafeEqual(given, wanted)
}
