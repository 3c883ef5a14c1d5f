import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import './styles/motion.css'
import App from './App.vue'
import { arrive } from './arrive'
import { keepFocus } from './browser/focus'
import { guardTaps } from './browser/taps'

// A browser that is too old has been given a message in the app's place, and must not take a seat.
if (document.querySelector('#app')) {
  const app = createApp(App).use(createPinia())
  guardTaps()
  keepFocus()
  arrive()
  // Scanning a new invitation can reuse the tab, and then only the fragment changes.
  addEventListener('hashchange', arrive)
  app.mount('#app')
}
