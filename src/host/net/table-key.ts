import { createHash, createPrivateKey, createPublicKey } from 'node:crypto'

const PRIVATE_KEY_HEADER = Buffer.from('302e020100300506032b656e04220420', 'hex')

/** What an invitation shows of a table's secret key, so that a guest can tell the host from an impostor. */
export function fingerprintOf(key: string): string {
  const der = Buffer.concat([PRIVATE_KEY_HEADER, Buffer.from(key, 'base64url')])
  const { x = '' } = createPublicKey(createPrivateKey({ key: der, format: 'der', type: 'pkcs8' })).export({
    format: 'jwk',
  })
  return createHash('sha256').update(Buffer.from(x, 'base64url')).digest().subarray(0, 16).toString('base64url')
}
