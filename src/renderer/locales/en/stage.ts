/** The big screen. */
export const stage = {}
