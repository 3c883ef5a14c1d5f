/** The invitation, and trouble on the way to a table. */
export const network = {}
