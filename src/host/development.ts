import type { HostOptions } from './host'

const compiledIn = import.meta.env?.MAIN_VITE_DEV_HOST as string | undefined

/** Set by `npm run dev`, whose windows load the renderer from Vite. Empty in every other build. */
export const DEV_OPTIONS = JSON.parse(compiledIn ?? '{}') as Pick<HostOptions, 'pagesOrigin' | 'port'>
