// For the linter, which unlike the type checker cannot read a .vue file.
declare module '*.vue' {
  import type { Component } from 'vue'
  const component: Component
  export default component
}
