#!/usr/bin/env node
import { join } from 'node:path'
import { keepHeapSmall } from './heap'

// V8 plans its first collection while the rest is being loaded, so its settings come first.
keepHeapSmall()
const { run } = await import('./program')

// Read here, since only an entry file keeps its place in the build.
run({ appDir: join(import.meta.dirname, '../..'), pagesDir: join(import.meta.dirname, '../renderer') })
