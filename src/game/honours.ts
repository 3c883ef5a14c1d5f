import { DEEDS, TITLES, type Deed, type Title } from './deeds'
import { modeOf, type GameRecord } from './modes'

export interface Honour extends Deed {
  title: Title
  /** Counts from 0. */
  game: number
}

/** The best deed of a match for each title that anyone earned. Between equals, it goes to someone who has none yet. */
export function honoursOf(records: readonly GameRecord[]): Honour[] {
  const deeds = records.flatMap((record, game) =>
    modeOf(record)
      .deeds(record)
      .map((deed): Honour => ({ ...deed, game, title: DEEDS[deed.kind] })),
  )
  const honours: Honour[] = []
  const held = ({ seat }: Honour) => honours.filter((honour) => honour.seat === seat).length
  for (const title of TITLES) {
    const [best] = deeds.filter((deed) => deed.title === title).sort((a, b) => b.weight - a.weight || held(a) - held(b))
    if (best) honours.push(best)
  }
  return honours
}
