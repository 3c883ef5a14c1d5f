<script lang="ts">
export { default } from "../debrief/DebriefSheet.vue"
</script>
