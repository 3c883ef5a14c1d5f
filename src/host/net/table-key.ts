import { fingerprintOfKey } from '../../protocol/seal'
import { nodePrimitives } from './primitives'

export const keyPairOf = (key: string) => nodePrimitives.keyPair(Buffer.from(key, 'base64url'))

/** What an invitation shows of a table's secret key, so that a guest can tell the host from an impostor. */
export const fingerprintOf = (key: string) => fingerprintOfKey(nodePrimitives, keyPairOf(key).publicKey)
