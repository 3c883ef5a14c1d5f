import type { HostOptions } from './host'

/** Compiled in by `npm run dev`, whose windows load the renderer from Vite. Empty in every other build. */
export const DEV_OPTIONS = (import.meta.env.DEV_HOST ?? {}) as Pick<HostOptions, 'pagesOrigin' | 'port'>
