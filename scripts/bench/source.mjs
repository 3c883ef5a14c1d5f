// The benchmark's own players borrow from the TypeScript source. What it measures is the build.
import { runnerImport } from 'vite'

export const fromSource = async (path) => (await runnerImport(`./${path}`)).module
