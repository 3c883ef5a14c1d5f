// Makes the app icon and the favicon from LogoMark.vue. Run it after changing the logo: node scripts/icons.mjs
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { chromium } from '@playwright/test'
import vue from '@vitejs/plugin-vue'
import { createServer } from 'vite'
import { createSSRApp } from 'vue'
import { renderToString } from 'vue/server-renderer'

const SIZE = 1024
const root = fileURLToPath(new URL('..', import.meta.url))

function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM
  const found = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find((path) => existsSync(path))
  if (!found) throw new Error('No Chromium on PATH. Set CHROMIUM to its executable.')
  return found
}

/** What is inside the <svg> of each named component. */
async function draw(...names) {
  const server = await createServer({
    root,
    configFile: false,
    plugins: [vue()],
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  })
  try {
    const drawings = []
    for (const name of names) {
      const { default: component } = await server.ssrLoadModule(`/src/renderer/art/${name}.vue`)
      drawings.push((await renderToString(createSSRApp(component))).replace(/<\/?svg[^>]*>|<!--.*?-->/g, ''))
    }
    return drawings
  } finally {
    await server.close()
  }
}

/** A file of its own has no style sheet, so the tokens are written out. */
function standalone(size, content) {
  const tokens = readFileSync(join(root, 'src/renderer/styles/tokens.css'), 'utf8')
  const plain = content.replace(/var\((--[\w-]+)\)/g, (_, name) => tokens.match(`${name}: (.+);`)[1])
  const attributes = `viewBox="0 0 ${size} ${size}" stroke-linecap="round" stroke-linejoin="round"`
  return `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${plain}\n</svg>\n`
}

const [logo, figure] = await draw('LogoMark', 'ChameleonFigure')

// macOS expects a tile of 824 in 1024.
const icon = standalone(
  SIZE,
  `
  <radialGradient id="felt" cy=".38" r=".75">
    <stop stop-color="var(--felt-lit)"/><stop offset=".7" stop-color="var(--felt)"/>
    <stop offset="1" stop-color="var(--night)"/>
  </radialGradient>
  <rect x="100" y="100" width="824" height="824" rx="185" fill="url(#felt)"/>
  <rect x="130" y="130" width="764" height="764" rx="156" fill="none" stroke="var(--brass-deep)" stroke-width="6"/>
  <g transform="translate(182 188) scale(3.3)">${logo}</g>`,
)

// At 16 px the cards are noise, so the favicon is the animal alone.
const favicon = standalone(
  200,
  `
  <rect width="200" height="200" rx="44" fill="var(--felt)"/>
  <g transform="translate(5 16) scale(.95)">${figure}</g>`,
)

writeFileSync(join(root, 'resources/icon.svg'), icon)
writeFileSync(join(root, 'src/renderer/public/icon.svg'), favicon)

const browser = await chromium.launch({ executablePath: findChromium() })
try {
  const page = await browser.newPage({ viewport: { width: SIZE, height: SIZE } })
  await page.setContent(`<body style="margin: 0">${icon}</body>`)
  await page.screenshot({ path: join(root, 'resources/icon.png'), omitBackground: true })
} finally {
  await browser.close()
}
