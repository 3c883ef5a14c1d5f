import { randomBytes, randomInt, timingSafeEqual } from 'node:crypto'
import type { Random } from '../game'

export const secureRandom: Random = (below) => randomInt(below)

/** Public, and safe in a file name or a DNS label. */
export const newId = () => randomBytes(5).toString('hex')
export const newToken = () => randomBytes(24).toString('base64url')
/** 96 bits: short enough to keep the QR code coarse. */
export const newInvite = () => randomBytes(12).toString('base64url')

export function isSecret(offered: string | null | undefined, secret: string): boolean {
  const [a, b] = [Buffer.from(offered ?? ''), Buffer.from(secret)]
  return a.length === b.length && timingSafeEqual(a, b)
}
