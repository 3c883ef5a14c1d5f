<script lang="ts">
export { default } from "../rules/RulesSheet.vue"
</script>
