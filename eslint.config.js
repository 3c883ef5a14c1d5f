import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

const NODE = ['node:', 'electron']

/** What each folder of src may import. `outside` lists the packages that it may not. */
const LAYERS = {
  game: { may: [], outside: ['[^.]'] },
  bots: { may: ['game'], outside: ['[^.]'] },
  protocol: { may: ['game'], outside: NODE },
  host: { may: ['game', 'bots', 'protocol'], outside: ['electron'] },
  main: { may: ['host'], outside: [] },
  cli: { may: ['host', 'game', 'bots'], outside: ['electron$'] },
  renderer: { may: ['game', 'protocol'], outside: NODE },
}

const layerRules = Object.entries(LAYERS).map(([layer, { may, outside }]) => {
  const others = Object.keys(LAYERS).filter((other) => other !== layer && !may.includes(other))
  const patterns = [
    {
      regex: `^(\\.\\./)+(src/)?(${others.join('|')})(/|$)`,
      message: `src/${layer} may import: ${may.join(', ') || 'nothing'}.`,
    },
    ...outside.map((start) => ({ regex: `^${start}`, message: `src/${layer} runs where this package does not.` })),
  ]
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } }
})

export default ts.config(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ['src/**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'vue/no-v-html': 'error', 'vue/require-default-prop': 'off' },
  },
  {
    files: ['src/game/**', 'src/bots/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'process', 'console', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  layerRules,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] } },
  prettier,
)
