// Found by self-play: each number was moved towards whatever scored better, while both sides adapted.
// A table is by how the chameleons stand (in the first dispatch, or in the second after taking or losing the first),
// and then by the passes to spare: none, one or two. The columns are explained in odds.ts.

export const ONE_CHAMELEON = {
  level: [
    { lie: 0.59, stall: 0.02, burn: 0.02, check: 0.02, bar: 0.54 },
    { lie: 0.45, stall: 0.02, burn: 0.02, check: 0.39, bar: -0.17 },
    { lie: 0.31, stall: 0.02, burn: 0.02, check: 0.37, bar: -0.04 },
  ],
  ahead: [
    { lie: 0.68, stall: 0.2, burn: 0.08, check: 0.09, bar: 0.21 },
    { lie: 0.44, stall: 0.04, burn: 0.23, check: 0.54, bar: -0.36 },
    { lie: 0.21, stall: 0.02, burn: 0.02, check: 0.09, bar: 0.07 },
  ],
  behind: [
    { lie: 0.98, stall: 0.02, burn: 0.03, check: 0.02, bar: 0.92 },
    { lie: 0.63, stall: 0.02, burn: 0.11, check: 0.45, bar: -0.01 },
    { lie: 0.67, stall: 0.02, burn: 0.09, check: 0.35, bar: 0.09 },
  ],
}

export const TWO_CHAMELEONS = {
  level: [
    { lie: 0.97, stall: 0.04, burn: 0.83, check: 0.02, bar: 0.52 },
    { lie: 0.29, stall: 0.06, burn: 0.73, check: 0.78, bar: -0.27 },
    { lie: 0.96, stall: 0.02, burn: 0.02, check: 0.04, bar: 0.69 },
  ],
  ahead: [
    { lie: 0.5, stall: 0.93, burn: 0.92, check: 0.15, bar: 0.06 },
    { lie: 0.8, stall: 0.04, burn: 0.62, check: 0.35, bar: 0.28 },
    { lie: 0.91, stall: 0.02, burn: 0.75, check: 0.1, bar: 0.28 },
  ],
  behind: [
    { lie: 0.81, stall: 0.04, burn: 0.2, check: 0.1, bar: 0.3 },
    { lie: 0.94, stall: 0.03, burn: 0.15, check: 0.12, bar: -0.03 },
    { lie: 0.27, stall: 0.05, burn: 0.31, check: 0.42, bar: -0.12 },
  ],
}
