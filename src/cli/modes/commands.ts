import type { GameRecord, Rules } from '../../game'
import type { Narrator } from '../replay-story'
import type { Measure } from '../simulate-measure'

/** What `replay` and `simulate` need of a mode. */
export interface ModeCommands<Played extends GameRecord> {
  title: string
  /** Paragraphs of lines, from the deal to the outcome. */
  story(record: Played, narrator: Narrator): string[][]
  /** The mode's own balance figures. */
  measures(rules: Rules): Measure<Played>[]
}
