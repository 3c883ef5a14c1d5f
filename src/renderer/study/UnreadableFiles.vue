<script setup lang="ts">
import type { UnreadableFile } from '../../protocol'
import UiIcon from '../art/UiIcon.vue'
import { t } from '../words'

defineProps<{ files: UnreadableFile[] }>()
</script>

<template>
  <p v-for="{ file, problem } in files" :key="file" class="row error">
    <UiIcon name="warning" /><span>{{ t(`history.unreadable.${problem}`) + file }}</span>
  </p>
</template>
