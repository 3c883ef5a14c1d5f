<script setup lang="ts">
import HistoryScreen from '../history/HistoryScreen.vue'
</script>

<template><HistoryScreen /></template>
