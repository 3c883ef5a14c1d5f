// Found by self-play: each number was moved towards whatever scored better, while both sides adapted.
// A table is by how the chameleons stand (in the first dispatch, or in the second after taking or losing the first),
// and then by the passes to spare: none, one or two. The columns are explained in odds.ts.

export const ONE_CHAMELEON = {
  level: [
    { lie: 0.63, stall: 0.02, burn: 0.02, check: 0.03, bar: 0.45 },
    { lie: 0.28, stall: 0.02, burn: 0.03, check: 0.4, bar: -0.21 },
    { lie: 0.19, stall: 0.02, burn: 0.04, check: 0.46, bar: -0.13 },
  ],
  ahead: [
    { lie: 0.61, stall: 0.38, burn: 0.08, check: 0.25, bar: 0.21 },
    { lie: 0.37, stall: 0.02, burn: 0.3, check: 0.49, bar: -0.26 },
    { lie: 0.31, stall: 0.02, burn: 0.02, check: 0.2, bar: 0.08 },
  ],
  behind: [
    { lie: 0.94, stall: 0.02, burn: 0.05, check: 0.07, bar: 0.89 },
    { lie: 0.57, stall: 0.02, burn: 0.05, check: 0.4, bar: 0.08 },
    { lie: 0.63, stall: 0.02, burn: 0.04, check: 0.3, bar: 0.17 },
  ],
}

export const TWO_CHAMELEONS = {
  level: [
    { lie: 0.94, stall: 0.02, burn: 0.6, check: 0.04, bar: 0.44 },
    { lie: 0.03, stall: 0.03, burn: 0.62, check: 0.67, bar: -0.4 },
    { lie: 0.83, stall: 0.02, burn: 0.04, check: 0.17, bar: 0.4 },
  ],
  ahead: [
    { lie: 0.6, stall: 0.85, burn: 0.9, check: 0.25, bar: 0.09 },
    { lie: 0.76, stall: 0.04, burn: 0.41, check: 0.24, bar: 0.24 },
    { lie: 0.84, stall: 0.02, burn: 0.33, check: 0.1, bar: 0.35 },
  ],
  behind: [
    { lie: 0.83, stall: 0.07, burn: 0.1, check: 0.13, bar: 0.31 },
    { lie: 0.84, stall: 0.03, burn: 0.07, check: 0.25, bar: -0.11 },
    { lie: 0.2, stall: 0.03, burn: 0.66, check: 0.55, bar: -0.19 },
  ],
}
