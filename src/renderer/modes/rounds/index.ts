import PassList from './PassList.vue'
import RecordTrail from './RecordTrail.vue'
import RoundsFelt from './RoundsFelt.vue'

/** The parts that Four and the Duel share, since both are played in rounds along a set route. */
export const ROUNDS_PARTS = { Felt: RoundsFelt, PublicArea: PassList, Evidence: RecordTrail }
