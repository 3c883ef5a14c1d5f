<script setup lang="ts">
import type { Stance } from '../../game'
import UiIcon from '../art/UiIcon.vue'
import { t } from '../words'
import { STANCE_ICONS } from './symbols'

defineProps<{ stance: Stance; worded?: boolean }>()
</script>

<template>
  <span class="tag" :class="{ good: stance === 'agree', bad: stance === 'disagree' }">
    <UiIcon :name="STANCE_ICONS[stance]" /><span :class="{ unseen: !worded }">{{ t(`stanceTaken.${stance}`) }}</span>
  </span>
</template>

<style scoped>
.tag {
  position: relative;
  flex: none;
  white-space: nowrap;
}

svg {
  stroke-width: 3;
}
</style>
