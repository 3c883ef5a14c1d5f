import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { launch, tempFolder } from '../support/host'
import { homeIn } from './home'

export const NEEDS_SHELL = 'its stand-ins for the browser and Electron are shell scripts'

export function writeScript(path: string, body: string) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 })
}

/** A user with a home folder of their own, whose "browser" only notes the links that it is given. */
export function newUser() {
  const home = tempFolder()
  const notes = join(home, 'opened')
  for (const opener of ['xdg-open', 'open']) writeScript(join(home, 'bin', opener), `echo "$1" >> '${notes}'`)
  const env = { ...process.env, ...homeIn(home), PATH: join(home, 'bin') + delimiter + process.env.PATH }
  return {
    home,
    opened: () => (existsSync(notes) ? readFileSync(notes, 'utf8').split('\n').filter(Boolean) : []),
    run(command: string[], more = {}) {
      const started = launch(command, { ...env, ...more })
      let printed = ''
      started.child.stdout.on('data', (data) => (printed += data))
      return { ...started, printed: () => printed }
    },
  }
}
