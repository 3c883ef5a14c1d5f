<script setup lang="ts">
import { onMounted, onUnmounted, useTemplateRef, watch } from 'vue'
import { cleanText, lengthOf, LIMITS } from '../../protocol/plain'
import FaceBadge from '../parts/FaceBadge.vue'
import TextField from '../parts/TextField.vue'
import { useJottings } from '../stores/jottings'
import { useNotices } from '../stores/notices'
import { useTable } from '../stores/table'
import { useTalk } from '../stores/talk'
import { t } from '../words'
import QuickPhrases from './QuickPhrases.vue'

const [table, talk, jottings] = [useTable(), useTalk(), useJottings()]
const log = useTemplateRef('log')

const showLatest = () => log.value?.scrollTo({ top: log.value.scrollHeight })
watch(() => talk.lines.at(-1)?.id, showLatest, { flush: 'post' })
onMounted(() => {
  talk.panels++
  // A dialog has no height until it has opened.
  setTimeout(showLatest)
})
onUnmounted(() => talk.panels--)

async function sayTyped() {
  const typed = jottings.talk
  const text = cleanText(typed)
  if (lengthOf(text) > LIMITS.talkLength) return useNotices().refused('talk-too-long')
  if (text && (await talk.say(text)) && jottings.talk === typed) jottings.talk = ''
}
</script>

<template>
  <div class="talk-panel stack">
    <div ref="log" class="log grow" tabindex="0" role="group" :aria-label="t('talk.title')">
      <p v-if="talk.lines.length === 0" class="soft">{{ t('talk.empty') }}</p>
      <p
        v-for="(line, index) in talk.lines"
        :key="line.id"
        class="line"
        :class="{
          earlier: line.gameNumber !== (table.match?.gameNumber ?? 0),
          opens: index > 0 && line.gameNumber !== talk.lines[index - 1]?.gameNumber,
        }"
      >
        <FaceBadge :face="line.face" />
        <span
          ><bdi class="speaker">{{ line.face.name }}</bdi> <bdi>{{ line.text }}</bdi></span
        >
      </p>
    </div>
    <QuickPhrases
      v-if="table.game?.you && !table.game.result"
      :game="table.game"
      :topics="['hold', 'send', 'suspect', 'trust']"
      @pick="talk.say"
    />
    <div class="row">
      <TextField v-model="jottings.talk" :label="t('talk.hint')" :hint="t('talk.hint')" @enter="sayTyped" />
      <button class="button" @click="sayTyped">{{ t('talk.say') }}</button>
    </div>
  </div>
</template>

<style scoped>
.talk-panel {
  gap: var(--space-2);
  min-height: 0;
}

.log {
  --face: 1.25rem;
  min-height: 0;
  overflow-y: auto;
  font-size: var(--text-small);
}

.line {
  display: flex;
  align-items: start;
  gap: var(--space-2);
  padding-block: 0.15rem;
}

.speaker {
  margin-right: 0.2em;
  color: var(--text-soft);
  font-weight: 600;
}

.earlier {
  color: var(--text-soft);
}

.opens {
  margin-top: var(--space-1);
  padding-top: var(--space-2);
  border-top: 1px solid var(--line);
}
</style>
