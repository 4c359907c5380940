<script lang="ts">
  const { topic }: { topic?: string } = $props();
</script>

{topic}
