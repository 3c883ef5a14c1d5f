import type { Rank } from '../../game'
import { both, BRASS, BRASS_DEEP, fill, INK, IVORY, line, oval, ovals, RED, type Shape } from './shapes'

const SKIN = '#f3d3ac'
const SKIN_SHADE = '#d9a97c'
const SILVER = '#d5d6cf'
const COAT = 'var(--felt-lit)'
const SUIT = 'currentColor'

const NECK = fill(SKIN_SHADE, both('M0-26L4.5-26L5.5-16L0-14'))
const FACE = [fill(SKIN, both('M0-47L11-45C13-30 8-20 0-19')), line(SKIN_SHADE, 1, 'M.5-35 2-29.5H-.5')]

const FIELD_AGENT = [
  fill('#c39a55', both('M0-18L14-18L31-12Q36-9 37 0L0 0')),
  fill(INK, both('M0-30L14-30L10 0L0 0')),
  NECK,
  ...FACE,
  fill(IVORY, both('M0-15L7-18L5 0L0 0')),
  fill(SUIT, both('M0-15L2.5-14L1.3-11L3 0L0 0')),
  line(BRASS_DEEP, 0.8, both('M18-31L8-22L4 0L11 0L21-11L15-14L22-17Z'), '#e6c784'),
  fill(INK, both('M0-37L10.5-38C11-30 2-30 1.5-35.5L0-35.5')),
  line(INK, 1, 'M-3-24.5Q1-23.5 4-25.5'),
  fill(SUIT, 'M-13-43-11-56Q-7-60-1-56 5-61 10-58L13-46 22-47C18-38-12-36-22-40Z'),
  fill(BRASS, 'M-12.3-47.5Q0-46 12-50.5L13-46.5Q0-42-13-43.5Z'),
]

const VEILED_LADY = [
  fill('#46281c', both('M0-48L12-46Q17-39 15-33C22-25 15-17 7-20L0-20')),
  fill(SKIN, both('M0-16L6-16Q10-12 22-11L20 0L0 0')),
  NECK,
  ...FACE,
  fill(SUIT, both('M0-1Q12-2 16-16C27-18 36-11 37 0L0 0')),
  line(BRASS, 1.2, both('M0-1Q12-2 16-16M22-13Q21-6 16-1M28-10Q27-5 24-1')),
  line('#fff', 2.4, both('M7-14L7-14M5.3-11.3L5.3-11.3M2.8-9.5L2.8-9.5M0-9L0-9')),
  line(INK, 0.7, both('M2.5-34Q5-37.5 10-36Q7-32 2.5-34'), '#fff'),
  fill(INK, oval(6.8, -35, 1.4) + oval(-5, -35, 1.4)),
  fill(RED, both('M0-25.8Q1.5-27.3 4-25Q2-22.5 0-22.7')),
  fill('#1c1d1a1c', 'M-15-41 15-45 14-32Q0-26-14-30Z'),
  line('#1c1d1a80', 0.35, 'M-14-35-8-29 6-43 14-35M-14-31-3-42 8-30 14-36M-10-41 1-29 13-42M-14-30Q0-26 14-32'),
  fill(BRASS, 'M9-47C7-55 13-61 23-60 21-53 17-48 9-47'),
  fill(SUIT, 'M-13-45C-15-60 9-62 12-49Q20-50 23-46C12-41-12-37-23-39Q-21-43-13-45'),
  line(BRASS, 1.8, 'M-12.5-46Q0-46 11-50'),
  fill(BRASS, ovals(12, -26, 1.5, 2.2)),
]

const SPYMASTER = [
  fill(COAT, both('M0-20L14-20L32-14Q37-10 38 0L0 0')),
  fill(SUIT, both('M0-24L14-26L19-15L12 0L0 0')),
  line(BRASS, 1.2, both('M14-25L19-15L12 0M25-13L25-9M29-12L29-8M33-10L33-6')),
  fill(BRASS, both('M21-19Q33-18 36-11L21-14')),
  ...FACE,
  line('#8d918b', 0.6, both('M0-27L8-29L10-35L10-43L13-43C16-26 9-15 0-8'), SILVER),
  line('#8d918b', 0.6, both('M0-29C4-32 7-25 12-29C10-22 3-23 0-26.5'), '#fff'),
  fill(INK, ovals(5, -35.5, 1.2)),
  line(INK, 1.2, 'M-8.5-39.5-2.5-38'),
  line(BRASS_DEEP, 1.1, oval(5, -35.5, 3.8) + 'M8.8-35Q17-28 14-17'),
  fill(SUIT, both('M0-60Q11-59 20-53L13-45L0-45')),
  fill(BRASS, both('M0-48.5L14-47.5L13-44L0-44') + both('M0-57L2.8-53.5L0-50')),
  fill(INK, both('M0-45L13-44.5Q10-39.5 0-40')),
]

/** The upper half of each figure, standing on y = 0. What takes the suit's colour is currentColor. */
export const COURTS: Partial<Record<Rank, readonly Shape[]>> = { J: FIELD_AGENT, Q: VEILED_LADY, K: SPYMASTER }
