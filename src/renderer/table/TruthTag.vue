<script setup lang="ts">
import type { Card, PassView } from '../../game'
import UiIcon from '../art/UiIcon.vue'
import { t } from '../words'
import { isExposed } from './exposed'

defineProps<{ pass: PassView; keywords: readonly Card[] }>()
</script>

<template>
  <b v-if="isExposed(pass, keywords)" class="tag bad"><UiIcon name="mask" />{{ t('ledger.lie') }}</b>
</template>
