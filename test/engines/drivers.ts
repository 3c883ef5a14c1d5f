// Playwright drives only its own builds of WebKit and Firefox, so the system's are driven here.
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { pipeline } from 'node:stream'
import puppeteer, { type Page } from 'puppeteer-core'
import { onPath } from '../../scripts/system-packages.mjs'
import { afterwards, httpRequest, launch, tempFolder } from '../support/host'
import type { Device } from '../support/network'
import { expect, test } from '../support/screens'
import { startDisplay } from './display'

export interface Driver {
  goto(url: string): Promise<unknown>
  /** Runs a function in the page, and gives its result. */
  evaluate<Input, Output>(script: (input: Input) => Output, input?: Input): Promise<Awaited<Output>>
  clickAt(x: number, y: number): Promise<unknown>
  type(text: string): Promise<unknown>
  /** Of the page, without the browser's bars. */
  resize(size: { width: number; height: number }): Promise<unknown>
  screenshot(path: string): Promise<unknown>
}

/** Skips the test where one of these programs is missing. */
export function needs(...programs: string[]) {
  const missing = programs.filter((program) => !onPath(program))
  test.skip(missing.length > 0, `needs ${missing.join(' and ')}`)
}

export function driverOf(page: Page): Driver {
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, input) => page.evaluate(script, input),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    resize: (size) => page.setViewport(size),
    screenshot: (path) => page.screenshot({ path }),
  }
}

/** A port on this test's loopback that leads to the same port on the device's. */
async function forwardTo(device: Device) {
  const server = createServer(async (near) => pipeline(near, await device.connect('127.0.0.1', port), near, () => {}))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  afterwards(() => server.close())
  const { port } = server.address() as AddressInfo
  return port
}

export async function firefoxOn(device: Device): Promise<Driver> {
  needs('firefox-esr')
  const debuggingPort = await forwardTo(device)
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: device.wrap(onPath('firefox-esr')),
    debuggingPort,
  })
  afterwards(() => browser.close())
  return driverOf(await browser.newPage())
}

/** The device has no other listener, so any port will do. */
const WEBDRIVER_PORT = 4444

/** A home folder whose theme shrinks the browser's toolbar, which is otherwise wider than a phone. */
function narrowHome() {
  const home = tempFolder()
  const folder = join(home, '.config', 'gtk-3.0')
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'gtk.css'), '* { min-width: 0; padding: 0; margin: 0; font-size: 6px }')
  return home
}

export async function webKitOn(device: Device): Promise<Driver> {
  needs('WebKitWebDriver', 'Xvfb')
  const env = {
    ...(await startDisplay()),
    HOME: narrowHome(),
    XDG_CONFIG_HOME: undefined,
    LANGUAGE: 'en_GB',
    NO_AT_BRIDGE: '1',
  }
  launch([...device.enter, 'WebKitWebDriver', `--port=${WEBDRIVER_PORT}`], env)

  async function call(method: string, path: string, input?: object) {
    const url = `http://127.0.0.1:${WEBDRIVER_PORT}${path}`
    const { status, body } = await httpRequest(url, { method, agent: device.agent }, input && JSON.stringify(input))
    if (status !== 200) throw new Error(`WebKit refused ${path}: ${body}`)
    return JSON.parse(body).value
  }

  await expect(() => call('GET', '/status')).toPass({ timeout: 20_000 })
  const { sessionId } = await call('POST', '/session', { capabilities: {} })
  afterwards(() => call('DELETE', `/session/${sessionId}`))
  const post = (path: string, input: object) => call('POST', `/session/${sessionId}/${path}`, input)
  const act = (source: object) => post('actions', { actions: [source] })
  const evaluate = (script, input = null) =>
    post('execute/sync', { script: `return (${script})(arguments[0])`, args: [input] })

  return {
    goto: (url) => post('url', { url }),
    evaluate,
    clickAt: (x, y) =>
      act({
        type: 'pointer',
        id: 'mouse',
        actions: [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ],
      }),
    type: (text) =>
      act({
        type: 'key',
        id: 'keyboard',
        actions: [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      }),
    async resize({ width, height }) {
      const bars = await evaluate(() => outerHeight - innerHeight)
      await post('window/rect', { width, height: height + bars })
      await expect.poll(() => evaluate(() => [innerWidth, innerHeight])).toEqual([width, height])
    },
    screenshot: async (path) => writeFileSync(path, await call('GET', `/session/${sessionId}/screenshot`), 'base64'),
  }
}
