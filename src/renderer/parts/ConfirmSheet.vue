<script setup lang="ts">
import { t } from '../words'
import ModalSheet from './ModalSheet.vue'

defineProps<{ title: string; text: string }>()
const emit = defineEmits<{ confirm: []; close: [] }>()
</script>

<template>
  <ModalSheet :title @close="emit('close')">
    <p>{{ text }}</p>
    <div class="row">
      <button class="button grow" @click="emit('close')">{{ t('common.cancel') }}</button>
      <button class="button danger grow" @click="emit('confirm')">{{ title }}</button>
    </div>
  </ModalSheet>
</template>
