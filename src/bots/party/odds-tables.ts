// Found by self-play: each number was moved towards whatever scored better, while both sides adapted.
// A table is by how the chameleons stand (in the first dispatch, or in the second after taking or losing the first),
// and then by the passes to spare: none, one or two. The columns are explained in odds.ts.

export const ONE_CHAMELEON = {
  level: [
    { lie: 0.72, stall: 0.03, burn: 0.07, check: 0.03, bar: 0.66 },
    { lie: 0.35, stall: 0.02, burn: 0.42, check: 0.32, bar: -0.13 },
    { lie: 0.17, stall: 0.02, burn: 0.5, check: 0.5, bar: -0.18 },
  ],
  ahead: [
    { lie: 0.81, stall: 0.98, burn: 0.45, check: 0.22, bar: 0.54 },
    { lie: 0.59, stall: 0.02, burn: 0.77, check: 0.24, bar: 0.17 },
    { lie: 0.47, stall: 0.02, burn: 0.16, check: 0.18, bar: 0.23 },
  ],
  behind: [
    { lie: 0.94, stall: 0.03, burn: 0.11, check: 0.06, bar: 0.91 },
    { lie: 0.56, stall: 0.02, burn: 0.44, check: 0.4, bar: -0.02 },
    { lie: 0.52, stall: 0.02, burn: 0.46, check: 0.39, bar: 0.03 },
  ],
}

export const TWO_CHAMELEONS = {
  level: [
    { lie: 0.94, stall: 0.03, burn: 0.26, check: 0.04, bar: 0.67 },
    { lie: 0.57, stall: 0.02, burn: 0.61, check: 0.36, bar: -0.01 },
    { lie: 0.54, stall: 0.02, burn: 0.49, check: 0.39, bar: 0.09 },
  ],
  ahead: [
    { lie: 0.66, stall: 0.98, burn: 0.85, check: 0.15, bar: 0.34 },
    { lie: 0.83, stall: 0.04, burn: 0.76, check: 0.14, bar: 0.35 },
    { lie: 0.93, stall: 0.02, burn: 0.15, check: 0.07, bar: 0.5 },
  ],
  behind: [
    { lie: 0.89, stall: 0.04, burn: 0.21, check: 0.13, bar: 0.47 },
    { lie: 0.77, stall: 0.03, burn: 0.47, check: 0.27, bar: -0.05 },
    { lie: 0.42, stall: 0.03, burn: 0.42, check: 0.45, bar: -0.07 },
  ],
}
