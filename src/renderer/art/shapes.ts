/** The attributes of one <path>. A drawing is a list of them, back to front. */
export interface Shape {
  d: string
  fill: string
  stroke?: string
  'stroke-width'?: number
}

export const INK = 'var(--ink)'
export const IVORY = 'var(--ivory)'
export const BRASS = 'var(--brass)'
export const BRASS_DEEP = 'var(--brass-deep)'
export const RED = 'var(--ink-red)'

export const fill = (colour: string, d: string): Shape => ({ d, fill: colour })

export const line = (colour: string, width: number, d: string, inside = 'none'): Shape => ({
  d,
  fill: inside,
  stroke: colour,
  'stroke-width': width,
})

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`

/** An oval on each side of x = 0. */
export const ovals = (x: number, y: number, rx: number, ry = rx) => oval(x, y, rx, ry) + oval(-x, y, rx, ry)

/** A path and its mirror image across x = 0. Only for M, L, Q, C and Z, whose numbers are all x-y pairs. */
export function both(d: string): string {
  let count = 0
  return d + d.replace(/-?[\d.]+/g, (value) => ` ${count++ % 2 ? value : -Number(value)}`)
}

/** Spokes round the origin, as in a deco sunburst. */
export function rays(count: number, from: number, to: number): string {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count
    return `M${polar(from, angle)}L${polar(to, angle)}`
  }).join('')
}

export const polar = (radius: number, angle: number, x = 0, y = 0) =>
  `${(x + radius * Math.cos(angle)).toFixed(1)} ${(y + radius * Math.sin(angle)).toFixed(1)}`
