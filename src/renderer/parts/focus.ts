/** Gives the keyboard somewhere to go on from when what it was on has gone, and never takes it from elsewhere. */
export function catchFocus(target: HTMLElement | null): void {
  const holder = document.activeElement
  if (holder === document.body || holder?.matches(':disabled')) target?.focus({ preventScroll: true })
}
