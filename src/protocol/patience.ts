const LEAST_MS = 3000
const MOST_MS = 12_000
/** TCP resends a lost packet after about two round trips and doubles the wait each time; this outlasts four losses. */
const ROUND_TRIPS = 30

/** How long a link may be silent before it counts as dead. Before a round trip has been timed, the longest. */
export const patienceFor = (roundTripMs = Infinity) => Math.min(LEAST_MS + ROUND_TRIPS * roundTripMs, MOST_MS)
