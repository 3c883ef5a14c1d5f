// Opens the app with its renderer served by Vite, which reloads it as you edit.
import { execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer as createTcpServer } from 'node:net'
import { resolveConfig } from 'electron-vite'
import { createServer, mergeConfig } from 'vite'

const LOOPBACK = '127.0.0.1'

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

const { config } = await resolveConfig({ ignoreConfigWarning: true }, 'serve', 'development')
const toHost = {
  target,
  ws: true,
  changeOrigin: true,
  configure: (proxy) => proxy.on('proxyReq', vouch).on('proxyReqWs', vouch),
}
const vite = await createServer(
  mergeConfig(config.renderer, {
    clearScreen: false,
    server: { host: LOOPBACK, proxy: { '^/(control/\\w+|open/[\\w-]*|ping|relay|table(/[\\w-]+)?)(\\?|$)': toHost } },
  }),
)
await vite.listen()
const pagesOrigin = new URL(vite.resolvedUrls.local[0]).origin

// A process of its own, since a build switches its whole process to production.
const env = { ...process.env, MAIN_VITE_DEV_HOST: JSON.stringify({ pagesOrigin, port }) }
execSync('npm run --silent prepare', { env, stdio: 'inherit' })

const app = spawn(process.execPath, ['out/main/cli.js', ...process.argv.slice(2)], { stdio: 'inherit' })
process.on('exit', () => app.kill())
const [code] = await once(app, 'exit')
process.exit(code ?? 1)
