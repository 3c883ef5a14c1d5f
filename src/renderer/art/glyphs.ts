import type { Rank, Suit } from '../../game'
import { both, oval, ovals } from './shapes'

/** Strokes 20 high round the origin, so that a rank looks the same whatever fonts a system has. */
export const RANK_STROKES: Record<Rank, string> = {
  A: 'M-6.5 10 0-10 6.5 10M-4.4 4.5h8.8',
  2: 'M-5.5-5.5C-5-11.5 5.5-11.8 5.5-4.8 5.5 0-4 4-5.7 10H6',
  3: 'M-5-10H5L-1-2C8-3 8 10 0 10Q-4 10-5.7 7',
  4: 'M3.2 10V-10L-6.5 4.5H6.5',
  5: 'M5-10H-4L-5-1C9-7 8.5 10 0 10Q-4 10-5.7 7',
  6: 'M3.5-10Q-5.8-9-5.8 4A5.8 6 0 0 0 5.8 4 5.8 6 0 0 0-5.8 4',
  7: 'M-6-10H6Q-1-1-2 10',
  8: 'M0-1.2A4.9 4.4 0 0 0 0-10 4.9 4.4 0 0 0 0-1.2 5.9 5.6 0 0 1 0 10 5.9 5.6 0 0 1 0-1.2',
  9: 'M-3.5 10Q5.8 9 5.8-4A5.8 6 0 0 0-5.8-4 5.8 6 0 0 0 5.8-4',
  T: 'M-8.3-8.3-6.3-10V10M-.6-5.5A4 4.5 0 0 1 7.4-5.5V5.5A4 4.5 0 0 1-.6 5.5Z',
  J: 'M0-10H4.5V4.5C4.5 11.8-5.5 11.8-5.5 5',
  Q: 'M-6.3-3.5A6.3 6.5 0 0 1 6.3-3.5V3.5A6.3 6.5 0 0 1-6.3 3.5ZM1 4 7.5 11.5',
  K: 'M-5.3-10V10M5.5-10-5.3 3M-1.3-1.5 6 10',
}

/** Filled shapes 20 high round the origin. */
export const SUIT_SHAPES: Record<Suit, string> = {
  S: both('M0-10.5C3-5.5 9-2.5 9 2.5C9 7.5 3 8.2 1 4.5Q1.3 8.5 3.8 10L0 10'),
  H: both('M0-4.8C1.5-11.5 9.5-10.5 9.5-3.8C9.5 1.5 3 5 0 10'),
  D: both('M0-10.5Q3.5-4.5 8.3 0Q3.5 4.5 0 10.5'),
  // Three separate leaves, or at 24 px it passes for a spade.
  C: oval(0, -6, 4.5) + ovals(5.9, 2.2, 4.5) + 'M-3.6 10H3.6Q1 7.5 .9 2.5L3 1 1-3H-1L-3 1-.9 2.5Q-1 7.5-3.6 10',
}
