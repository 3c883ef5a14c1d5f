<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { encode } from 'uqr'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import type { TableView } from '../../protocol'
import { makeLink } from '../../protocol/plain'
import UiIcon from '../art/UiIcon.vue'
import { t } from '../words'

const props = defineProps<{ table: string; invitation: NonNullable<TableView['invitation']> }>()
const field = useTemplateRef('field')
const turn = ref(0)
const copied = refAutoReset(false, 2500)
const linkShown = ref(false)

const address = computed(() => props.invitation.addresses[turn.value % props.invitation.addresses.length])
const link = computed(() => makeLink(`http://${address.value}`, { table: props.table, invite: props.invitation.code }))
const qr = computed(() => {
  const { size, data } = encode(link.value, { border: 3 })
  return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('') }
})

// The clipboard API is missing on a LAN address. This works everywhere, and says whether it did.
async function copy(event: Event) {
  linkShown.value = true
  await nextTick()
  field.value?.select()
  copied.value = document.execCommand('copy')
  linkShown.value = !copied.value
  if (copied.value) (event.target as HTMLElement).closest('button')?.focus()
}
</script>

<template>
  <div v-if="address" class="invite" :data-invitation="link">
    <svg :viewBox="`0 0 ${qr.size} ${qr.size}`" role="img" :aria-label="t('lobby.qr')" shape-rendering="crispEdges">
      <path :d="qr.path" />
    </svg>
    <p>
      <span class="how">{{ t('lobby.scan') }}</span>
      <b>{{ address }}</b>
    </p>
    <div class="row wrap centred">
      <button class="chip" @click="copy">
        <UiIcon :name="copied ? 'check' : 'copy'" /><span aria-live="polite">{{
          t(copied ? 'lobby.copied' : 'lobby.copy')
        }}</span>
      </button>
      <button
        v-if="invitation.addresses.length > 1"
        class="chip"
        :aria-label="t('lobby.otherAddress')"
        :title="t('lobby.otherAddress')"
        @click="turn++"
      >
        <UiIcon name="refresh" />
      </button>
    </div>
    <div v-if="linkShown" class="by-hand panel">
      <input ref="field" class="field" readonly :value="link" :aria-label="t('lobby.link')" @blur="linkShown = false" />
      <p class="error" role="alert">{{ t('lobby.notCopied') }}</p>
    </div>
  </div>
  <p v-else class="invite none"><UiIcon name="wifi-off" />{{ t('lobby.noNetwork') }}</p>
</template>

<style scoped>
.invite {
  position: relative;
  display: grid;
  justify-items: center;
  gap: 0.45em;
  text-align: center;
}

.invite > svg[role] {
  width: var(--qr);
  border-radius: var(--radius);
  background: var(--ivory);
  box-shadow: var(--shadow);
  fill: var(--night);
}

.how {
  display: block;
  font-size: 0.85em;
}

b {
  font-size: 1.1em;
  font-variant-numeric: tabular-nums;
  letter-spacing: 0.02em;
}

.by-hand {
  position: absolute;
  bottom: 2.5rem;
  z-index: 3;
  width: 100%;
  padding: var(--space-2);
}

.none {
  max-width: 16em;
}

.none svg {
  font-size: 2em;
}
</style>
