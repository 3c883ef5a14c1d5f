import type { Avatar } from '../../protocol'
import { both, BRASS, fill, INK, IVORY, line, oval, ovals, RED, type Shape } from './shapes'

const SHOULDERS = both('M0 20L16 22Q38 30 42 52L0 52')
const PINK = '#dc9a90'
const nose = (colour: string, y: number) => fill(colour, both(`M0 ${y}Q6 ${y} 4.5 ${y + 2.5}L0 ${y + 6.5}`))
const smile = (y: number) => line(INK, 1.3, both(`M0 ${y}Q0 ${y + 5} 7 ${y + 3.5}`))
const glints = (x: number, y: number) => fill('#fff', oval(x + 1, y, 1.1) + oval(1 - x, y, 1.1))

const fox = [
  fill('#a8874f', SHOULDERS),
  fill(IVORY, both('M0 20L14 20L0 50')),
  line('#6b5026', 1, both('M31 14L14 24L2 50L24 40L20 35L33 31Z'), '#dbbd80'),
  fill('#d96c28', both('M0-21L9-20Q16-35 29-40Q34-22 28-8L36 8Q18 16 0 31')),
  fill('#42231a', both('M15-19Q19-29 27-34Q29-23 25-13')),
  fill(IVORY, both('M0 22L4 20Q9 1 36 8Q26 19 13 23Q6 32 0 32')),
  fill(INK, both('M7 2Q10-5 22-5Q18 4 7 2')),
  glints(13, -1.5),
  line('#8f3d14', 1.6, 'M-8-6-18-10M8-9Q13-14 19-12'),
  nose(INK, 19),
  line(INK, 1.2, 'M0 27Q7 27 11 20'),
]

const owl = [
  fill('#5e412b', SHOULDERS),
  fill('#d8bd90', both('M0 22L17 24Q22 38 16 52L0 52')),
  line('#7d593a', 1.6, both('M0 38L4 34M5 42L8 45L12 41M0 48L3 45')),
  fill('#7d593a', both('M0-27Q12-28 18-25L34-34Q34-22 30-16C42 12 24 30 0 30')),
  fill('#eedcb6', both('M0-4C10-22 31-14 30 3C29 20 10 24 0 18')),
  fill('#e9a52f', ovals(14, 1, 8)),
  fill(INK, ovals(14, 1, 4.6)),
  glints(14, -0.5),
  fill('#b8966a', 'M-23-1C-22-11-6-11-5 1Z'),
  fill('#4a3120', both('M0-1Q10-21 34-34Q24-15 0-1')),
  fill('#c9772a', both('M0 3Q7 7 0 20')),
  line(INK, 4, oval(14, 1, 12)),
  line(BRASS, 2.2, oval(14, 1, 12)),
  line(BRASS, 1.3, 'M24 9Q34 30 22 40'),
]

const cat = [
  fill('#1b1c24', SHOULDERS),
  fill('#292b36', both('M0-20L10-19Q18-31 29-35Q32-20 28-8C38 12 22 28 0 28')),
  fill('#a56f7c', both('M16-18Q20-25 26-28Q27-20 25-13')),
  fill('#e8d066', both('M6 4Q10-8 24-4Q20 8 6 4')),
  fill(INK, ovals(14.5, 0, 2, 4.6)),
  glints(14.5, -2),
  nose(PINK, 9),
  line('#c6c3cc', 1, both('M0 15Q1 20 7 18M15 13L38 9M15 17L37 19')),
  line(IVORY, 6, both('M18 29L18 29M13 33.5L13 33.5M6.8 36.3L6.8 36.3M0 37L0 37')),
  line(BRASS, 1.5, 'M0 40 3.5 44 0 48-3.5 44Z', RED),
]

const hare = [
  fill('#27354a', SHOULDERS),
  fill(IVORY, both('M0 24L14 24L6 52L0 52')),
  fill('#cdb99c', 'M-4-8C-2-30-6-46-16-46-27-40-23-20-15-6ZM3-8C1-28 5-43 16-43Q32-41 38-24 26-24 20-31 21-18 15-6Z'),
  fill(PINK, 'M-9-12Q-7-32-15-39-19-28-9-12M9-12Q7-28 14-35 16-24 9-12'),
  fill('#dfceb3', both('M0-15C14-15 19-4 20 6C29 22 14 32 0 32')),
  fill(IVORY, both('M0 13C14 8 19 29 0 31')),
  fill(INK, ovals(10, 4, 3, 4)),
  glints(10, 2.5),
  line('#8a7457', 1.4, 'M-14-3-7-2M7-4Q11-8 15-4' + both('M16 18L32 15M16 22L31 24')),
  line('#8a7457', 0.8, both('M0 22L3 22L3 28L0 28Z'), '#fff'),
  nose('#b8666a', 12),
  smile(18),
  fill(RED, both('M0 36L15 31Q17 38 15 45L0 40')),
  fill('#7c141c', oval(0, 38, 3.4)),
]

const panda = [
  fill('#24262a', SHOULDERS + ovals(23, -24, 11)),
  fill(IVORY, both('M0-26C20-26 30-12 31 6C32 24 14 30 0 30')),
  fill('#24262a', both('M6-3C9-12 21-6 23 5C24 15 13 14 9 7Q5 2 6-3')),
  fill(IVORY, both('M9-1L18-1C18 5 9 5 9-1')),
  fill(INK, oval(15, 0, 2.3) + oval(-12, 0, 2.3)),
  nose(INK, 11),
  smile(17),
  line('#7a4526', 4, both('M0-26C18-26 31-17 32 0')),
  line('#5c3a18', 1.2, ovals(33, 4, 6.5, 12), BRASS),
  line(BRASS, 2, 'M33 15Q31 29 15 28'),
  line('#5c3a18', 1, oval(13, 28, 4.5, 3.5), BRASS),
]

const crane = [
  fill(IVORY, 'M-42 52Q-36 32-14 30L4 32Q16 38 18 52Z'),
  fill('#24262a', 'M-24-16C-26 2-12 12-18 34H2C6 14-6 6 6-4L12-14Z'),
  fill(IVORY, 'M-25-14C-27-36 4-40 11-17L-1-10Q-14-8-17 6-24-2-25-14'),
  fill('#d0343a', 'M-17-29C-8-37 5-32 9-21Q-3-29-17-29'),
  fill('#24262a', 'M-8-18Q2-24 10-19L13-12 5-4Q-8-6-8-18'),
  fill('#e6c26f', 'M10-18 45-2 5-5Q5-13 10-18'),
  line('#8a6a2a', 1, 'M8-10 40-3'),
  fill('#f2d488', oval(-1, -16, 3.2)),
  fill(INK, oval(-0.5, -16, 1.8)),
  fill('#97232b', 'M-15 22Q-28 8-44 14L-38 19-42 26Q-28 20-15 28M-8 28 2 28 8 48-4 50'),
  fill('#d0343a', 'M-19 19Q-8 24 4 19 7 25 5 31-8 36-21 31Z'),
]

const tiger = [
  fill('#2b2623', SHOULDERS),
  line(BRASS, 1.5, both('M22 29L8 48M27 33L33 37')),
  fill(IVORY, both('M0 30L14 30L0 50')),
  fill('#e39532', ovals(23, -24, 9.5)),
  fill('#42231a', ovals(23, -24, 5)),
  fill(IVORY, both('M0-10L28-10L38 10L33 11L35 20L28 20L26 28Q12 30 0 35')),
  fill('#e39532', both('M0-28C22-28 31-14 31 4Q28 20 14 22L0 20')),
  // The forehead bears 王, as a Chinese tiger's does.
  line(INK, 2.2, 'M-7-22H7M-5-17H5M-8-12H8M0-22V-12'),
  fill(INK, both('M31-2L21 5L31 3M29 9L19 12L26 15M25-17L16-14L28-11')),
  fill(IVORY, both('M0 11C16 4 22 27 6 27L0 25')),
  line(INK, 1.5, 'M-21-5-7-2Q-16 6-21-5', IVORY),
  fill(INK, oval(-13, -1.5, 2.6) + 'M6-6 22-7C23 8 7 9 6-6'),
  line(INK, 1.8, 'M19-6 27-15M21-1 31 1'),
  nose('#a04a44', 10),
  line(INK, 1.4, both('M0 16L0 20Q4 24 10 21')),
]

const otter = [
  fill('#6d4a33', ovals(28, -6, 6)),
  fill('#34494a', SHOULDERS),
  line('#202f31', 1, both('M0 22L18 22L19 34Q10 39 0 39'), '#5f7877'),
  line('#34494a', 1, both('M0 30L0 38M6 30L6 37M12 28L13 36')),
  fill('#87603f', both('M0-23C20-23 29-10 30 6C30 22 14 29 0 29')),
  fill('#f0dfbf', both('M0 5C10 2 14 11 29 12C26 24 12 29 0 29')),
  fill(INK, ovals(13, 0, 3.5) + both('M0 5Q9 5 7 9Q4 13 0 14')),
  glints(13, -1.2),
  line(INK, 1.3, both('M0 14Q3 22 11 16')),
  line(IVORY, 1, both('M20 13L40 9M20 17L40 19')),
  fill('#34494a', 'M-29-11C-38-28-10-38 8-35 26-33 36-22 28-13Z'),
  line('#5f7877', 1, 'M0-35Q-14-28-17-16M1-35Q14-29 16-17M0-35V-18'),
  fill('#202f31', 'M-28-11Q0-24 28-13 22-6 10-9-8-12-28-11' + oval(0, -35.5, 3.5, 2)),
]

/** Each is drawn round the origin, to be cut to a circle of radius 50. */
export const PORTRAITS: Record<Avatar, { ground: string; shapes: readonly Shape[] }> = {
  fox: { ground: '#35605f', shapes: fox },
  owl: { ground: '#3e4a78', shapes: owl },
  cat: { ground: '#b98587', shapes: cat },
  hare: { ground: '#6d5480', shapes: hare },
  panda: { ground: '#74935f', shapes: panda },
  crane: { ground: '#6590ad', shapes: crane },
  tiger: { ground: '#7d3436', shapes: tiger },
  otter: { ground: '#c2a35e', shapes: otter },
}
