import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'
import './styles/motion.css'
import App from './App.vue'
import { arrive } from './arrive'

const app = createApp(App).use(createPinia())
arrive()
// Scanning a new invitation can reuse the tab, and then only the fragment changes.
addEventListener('hashchange', arrive)
app.mount('#app')
