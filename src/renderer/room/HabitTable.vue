<script lang="ts">
export { default } from "../table/MatchNotes.vue"
</script>
