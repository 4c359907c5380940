<script lang="ts">
  import type { TableInfo } from "../protocol";

  const { table }: { table: TableInfo } = $props();
</script>

{table.settings.game}
