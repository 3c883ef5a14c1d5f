<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed } from 'vue'
import LogoMark from '../art/LogoMark.vue'
import PrefButtons from '../parts/PrefButtons.vue'
import { useConnection } from '../stores/connection'
import { join } from '../stores/joining'
import { useTickets } from '../stores/tickets'
import { facesOf, t } from '../words'

const PATIENCE_MS = 3500

const connection = useConnection()
const tickets = useTickets()
const overdue = useTimeout(PATIENCE_MS)

const words = computed((): [title: string, help?: string] => {
  const standing = connection.state
  switch (standing.is) {
    case 'knocking':
      return [t('gate.knocking'), t(standing.staleInvite ? 'gate.staleInvite' : 'gate.knockingHelp')]
    case 'choosing':
      return [t('gate.choose')]
    case 'sent-away':
      return [t(`gate.bye.${standing.reason}`), standing.reason === 'version' ? t('gate.versionHelp') : undefined]
    default:
      return overdue.value ? [t('gate.unreachable'), t('gate.unreachableHelp')] : [t('gate.connecting')]
  }
})

const joinAs = (token: string | undefined) => join({ ...tickets.current, token }, false)
</script>

<template>
  <main class="gate stack centred">
    <div class="prefs row"><PrefButtons /></div>
    <div class="logo"><LogoMark /></div>
    <div class="stack" role="status">
      <h1 tabindex="-1">{{ words[0] }}</h1>
      <p v-if="words[1]" class="soft">{{ words[1] }}</p>
    </div>
    <div class="row wrap centred">
      <template v-if="connection.state.is === 'choosing'">
        <button
          v-for="(face, index) in facesOf(connection.state.players)"
          :key="index"
          class="button primary"
          @click="joinAs(connection.state.players[index]?.token)"
        >
          {{ t('gate.continueAs', { name: face.name }) }}
        </button>
        <button class="button" @click="joinAs(undefined)">{{ t('gate.another') }}</button>
      </template>
      <button
        v-if="connection.state.is === 'sent-away' && connection.state.reason === 'replaced'"
        class="button primary"
        @click="joinAs(tickets.current?.token)"
      >
        {{ t('gate.playHere') }}
      </button>
      <button class="button" @click="connection.exit()">
        {{ t(connection.state.is === 'sent-away' ? 'common.home' : 'common.cancel') }}
      </button>
    </div>
  </main>
</template>

<style scoped>
.gate {
  gap: var(--space-5);
  max-width: 36rem;
  min-height: 100dvh;
  margin: auto;
  padding: var(--space-4);
}

.prefs {
  position: absolute;
  inset: var(--space-1) var(--space-2) auto auto;
}

.logo {
  width: min(9rem, 24vh);
}
</style>
