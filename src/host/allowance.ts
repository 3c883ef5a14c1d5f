import { TokenBucket } from 'limiter'

/** More keys than a party has: beyond it, everyone starts afresh rather than memory growing. */
const KEYS_KEPT = 1024

/** Gives a function that spends one of a slowly refilling allowance, or says that none is left. */
export function allowance(burst: number, perSecond: number): () => boolean {
  const bucket = new TokenBucket({ bucketSize: burst, tokensPerInterval: perSecond, interval: 'second' })
  bucket.content = burst
  return () => bucket.tryRemoveTokens(1)
}

/** The same, with an allowance for each person or address. */
export function allowanceEach(burst: number, perSecond: number): (key: string) => boolean {
  const allowances = new Map<string, () => boolean>()
  return (key) => {
    if (allowances.size > KEYS_KEPT) allowances.clear()
    const spend = allowances.get(key) ?? allowance(burst, perSecond)
    allowances.set(key, spend)
    return spend()
  }
}
