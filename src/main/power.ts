import { powerSaveBlocker } from 'electron'

let blocker: number | undefined

/** Keeps the display on too: the big screen is watched and never touched, and many laptops sleep when it goes off. */
export function stayAwake(wanted: boolean): void {
  if (wanted) blocker ??= powerSaveBlocker.start('prevent-display-sleep')
  else if (blocker !== undefined) {
    powerSaveBlocker.stop(blocker)
    blocker = undefined
  }
}
