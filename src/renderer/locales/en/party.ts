/** Party's own screens. */
export const party = {}
