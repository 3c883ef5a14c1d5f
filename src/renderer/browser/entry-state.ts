/** What the app keeps in an entry of the window's history. An entry that a link made has neither field. */
export interface EntryState {
  /** How many entries the app has put between this one and the one that it arrived on. */
  depth?: number
  overflow?: Record<string, string>
}

export const entryState = () => (history.state ?? {}) as EntryState

export const writeEntryState = (changes: EntryState) => history.replaceState({ ...entryState(), ...changes }, '')

export const pushEntry = (changes: EntryState) => history.pushState({ ...entryState(), ...changes }, '')
