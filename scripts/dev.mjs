// Opens the app with its renderer served by Vite, which reloads it as you edit.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer as createTcpServer } from 'node:net'
import { build, resolveConfig } from 'electron-vite'
import { createServer, mergeConfig } from 'vite'

const LOOPBACK = '127.0.0.1'
const settings = { ignoreConfigWarning: true, logLevel: 'warn' }

async function freePort() {
  const server = createTcpServer().listen(0, LOOPBACK)
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

const port = await freePort()
const target = `http://${LOOPBACK}:${port}`

/** The host refuses other origins. Only Vite's own is passed off as the host's. */
function vouch(outgoing, { headers }) {
  if (headers.origin === pagesOrigin) outgoing.setHeader('Origin', target)
}

const { config } = await resolveConfig(settings, 'serve', 'development')
const toHost = {
  target,
  ws: true,
  changeOrigin: true,
  configure: (proxy) => proxy.on('proxyReq', vouch).on('proxyReqWs', vouch),
}
const vite = await createServer(
  mergeConfig(config.renderer, {
    logLevel: 'info',
    clearScreen: false,
    server: { host: LOOPBACK, proxy: { '^/(control/\\w+|ping|relay|table(/[\\w-]+)?)(\\?|$)': toHost } },
  }),
)
await vite.listen()
const pagesOrigin = new URL(vite.resolvedUrls.local[0]).origin

await build({ ...settings, define: { 'import.meta.env.DEV_HOST': JSON.stringify({ pagesOrigin, port }) } })

const app = spawn(process.execPath, ['out/main/cli.js', ...process.argv.slice(2)], { stdio: 'inherit' })
process.on('exit', () => app.kill())
const [code] = await once(app, 'exit')
process.exit(code ?? 1)
