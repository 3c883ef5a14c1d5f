/** `next`, made of the very objects of `before` wherever they are equal, so that Vue redraws only what a move changed. */
export function keepUnchanged<T>(before: unknown, next: T): T {
  if (typeof before !== 'object' || typeof next !== 'object' || !before || !next) return next
  const old = new Map(Object.entries(before))
  const parts = Object.entries(next).map(([key, part]) => [key, keepUnchanged<unknown>(old.get(key), part)] as const)
  const isSame = parts.length === old.size && parts.every(([key, part]) => old.has(key) && old.get(key) === part)
  if (isSame && Array.isArray(before) === Array.isArray(next)) return before as T
  return (Array.isArray(next) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as T
}
