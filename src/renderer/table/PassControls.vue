<script setup lang="ts">
import { computed } from 'vue'
import { CLAIMS, type GameView, type Legal } from '../../game'
import { cleanText, lengthOf, LIMITS } from '../../protocol/plain'
import UiIcon from '../art/UiIcon.vue'
import TextField from '../parts/TextField.vue'
import QuickPhrases from '../room/QuickPhrases.vue'
import { useJottings } from '../stores/jottings'
import { useNotices } from '../stores/notices'
import { useSecrets } from '../stores/secrets'
import { useTable } from '../stores/table'
import { spoken, t } from '../words'
import { CLAIM_ICONS } from './symbols'

const props = defineProps<{ game: GameView; legal: Extract<Legal, { type: 'pass' }> }>()
const [table, jottings, secrets] = [useTable(), useJottings(), useSecrets()]

/** Typing over a quick phrase makes it the player's own text. */
const text = computed({
  get: () => spoken(jottings.draft.signal, table.faces),
  set: (typed) => (jottings.draft.signal = typed),
})
const tooLong = computed(() => lengthOf(cleanText(text.value)) > LIMITS.signalLength)
const complete = computed(() => {
  const { card, claim } = jottings.draft
  return (
    secrets.handOpen && card !== null && (props.legal.signalRequired ? cleanText(text.value) !== '' : claim !== null)
  )
})

function send() {
  const { card, claim, signal } = jottings.draft
  if (tooLong.value) return useNotices().refused('signal-too-long')
  if (!card || !complete.value) return
  const allowed = props.legal.cards.find((option) => option.card === card)?.claims
  if (claim && !allowed?.includes(claim)) return void (jottings.claimRefused = true)
  secrets.cover()
  void table.act({
    type: 'pass',
    card,
    signal: typeof signal === 'string' ? cleanText(signal) : signal,
    claim: claim ?? undefined,
  })
}
</script>

<template>
  <QuickPhrases
    v-if="legal.signalRequired"
    :game
    :stock="['keyword', 'safe']"
    :topics="['hold', 'send']"
    @pick="jottings.draft.signal = $event"
  />
  <!-- Both claims always look open: greying one out would show a neighbour the role. -->
  <div v-else class="row claims" role="group" :aria-label="t('table.yourClaim')">
    <button
      v-for="claim in CLAIMS"
      :key="claim"
      class="button grow"
      :data-claim="claim"
      :aria-pressed="secrets.handOpen && jottings.draft.claim === claim"
      @click="jottings.draft.claim = claim"
    >
      <UiIcon :name="CLAIM_ICONS[claim]" />{{ t(`claim.${claim}`) }}
    </button>
  </div>
  <div class="row">
    <TextField
      v-model="text"
      :label="t('table.signal')"
      :hint="t(legal.signalRequired ? 'table.signalHint' : 'table.signalOptional')"
      :invalid="tooLong"
      @enter="send"
    />
    <button class="button primary" data-confirm :disabled="!complete || table.acting" @click="send">
      <UiIcon name="send" />{{ t('table.send') }}
    </button>
  </div>
</template>

<style scoped>
.claims .button {
  padding-inline: var(--space-1);
  font-size: var(--text-small);
}
</style>
