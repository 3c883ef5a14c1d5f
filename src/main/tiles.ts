import type { Rectangle } from 'electron'

/** Cuts an area into a tile for each of `count` windows, row by row. A third row would be too low on a laptop. */
export function tileOf(area: Rectangle, count: number, index: number): Rectangle {
  const rows = count > 2 ? 2 : 1
  const columns = Math.ceil(count / rows)
  const width = Math.floor(area.width / columns)
  const height = Math.floor(area.height / rows)
  return { x: area.x + (index % columns) * width, y: area.y + Math.floor(index / columns) * height, width, height }
}

/** A size in the middle of an area, shrunk to fit it. */
export function centredIn(area: Rectangle, size: { width: number; height: number }): Rectangle {
  const width = Math.min(size.width, area.width)
  const height = Math.min(size.height, area.height)
  return {
    x: area.x + Math.floor((area.width - width) / 2),
    y: area.y + Math.floor((area.height - height) / 2),
    width,
    height,
  }
}
