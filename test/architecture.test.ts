import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { expect, test } from 'vitest'

const SOURCE = join(import.meta.dirname, '../src')

const isFile = (path) => existsSync(path) && statSync(path).isFile()

/** Types count too. What is loaded later, with `import()`, does not. */
function importsOf(file) {
  const names = [...readFileSync(file, 'utf8').matchAll(/from '(\.[^']*)'/g)].map(([, name]) =>
    join(dirname(file), name),
  )
  return names.flatMap((name) => [name, `${name}.ts`, join(name, 'index.ts')].find(isFile) ?? [])
}

test('no imports go in a circle', () => {
  const files = readdirSync(SOURCE, { recursive: true }).filter((name) => /\.(ts|vue)$/.test(name))
  const done = new Set()
  const circles = []
  const visit = (file, path) => {
    if (path.includes(file))
      circles.push([...path.slice(path.indexOf(file)), file].map((one) => relative(SOURCE, one)).join(' > '))
    else if (!done.has(file)) {
      for (const next of importsOf(file)) visit(next, [...path, file])
      done.add(file)
    }
  }
  for (const name of files) visit(join(SOURCE, name), [])
  expect(importsOf(join(SOURCE, 'game/index.ts')).length).toBeGreaterThan(5)
  expect(circles).toEqual([])
})
