<script setup lang="ts">
import { ref } from 'vue'
import ConfirmSheet from '../parts/ConfirmSheet.vue'

defineOptions({ inheritAttrs: false })
/** With no `warning` the step costs nobody anything, and is taken at once. */
defineProps<{ title: string; warning?: string }>()
const emit = defineEmits<{ confirm: [] }>()
const asking = ref(false)

function confirm() {
  asking.value = false
  emit('confirm')
}
</script>

<template>
  <button v-bind="$attrs" @click="warning ? (asking = true) : confirm()">
    <slot>{{ title }}</slot>
  </button>
  <ConfirmSheet v-if="asking && warning" :title :text="warning" @confirm="confirm" @close="asking = false" />
</template>
