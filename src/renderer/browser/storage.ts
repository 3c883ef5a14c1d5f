// The one way to the browser's storage. Where that is blocked or full, values last as long as they can without it.
import { StorageSerializers, useStorage, type StorageLike, type UseStorageOptions } from '@vueuse/core'
import type { MaybeRefOrGetter } from 'vue'
import { entryState, writeEntryState } from './entry-state'

/** With storage blocked, even naming `localStorage` throws. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use()
  } catch {
    return undefined
  }
}

const NO_STORAGE: StorageLike = { getItem: () => null, setItem() {}, removeItem() {} }

/** What the window's own storage would not take. It rides in the history entry, so that a reload still keeps a seat. */
const overflow = { ...entryState().overflow }

const windowStorage: StorageLike = {
  getItem: (key) => overflow[key] ?? attempt(() => sessionStorage.getItem(key)) ?? null,
  setItem(key, text) {
    try {
      sessionStorage.setItem(key, text)
      delete overflow[key]
    } catch {
      overflow[key] = text
    }
    saveOverflow()
  },
  removeItem(key) {
    attempt(() => sessionStorage.removeItem(key))
    delete overflow[key]
    saveOverflow()
  },
}

function saveOverflow() {
  if (JSON.stringify(entryState().overflow ?? {}) !== JSON.stringify(overflow)) writeEntryState({ overflow })
}
addEventListener('popstate', saveOverflow)

function useStored<T>(storage: StorageLike, key: MaybeRefOrGetter<string>, initial: T, options: UseStorageOptions<T>) {
  const serializer = initial === null ? StorageSerializers.object : undefined
  return useStorage<T>(key, initial, storage, {
    flush: 'sync',
    writeDefaults: false,
    serializer,
    onError() {},
    ...options,
  })
}

/** A ref that all windows of this browser share and that outlasts them. Setting it to null removes it. */
export const useBrowserValue = <T>(key: MaybeRefOrGetter<string>, initial: T, options: UseStorageOptions<T> = {}) =>
  useStored(attempt(() => localStorage) ?? NO_STORAGE, key, initial, options)

/** A ref of this window's own that lasts over a reload. Setting it to null removes it. */
export const useWindowValue = <T>(key: MaybeRefOrGetter<string>, initial: T, options: UseStorageOptions<T> = {}) =>
  useStored(windowStorage, key, initial, options)

/** Removes the browser's values that `isStale` picks, given each key and its text. */
export function sweepBrowserValues(isStale: (key: string, text: string) => boolean): void {
  for (const [key, text] of attempt(() => Object.entries<string>(localStorage)) ?? []) {
    if (attempt(() => isStale(key, text))) localStorage.removeItem(key)
  }
}
