<!-- What was won or lost. -->
<script lang="ts">
  import { signed } from "../lib/text";

  const { value }: { value: number } = $props();
</script>

<b class={["fixed", { good: value > 0, bad: value < 0 }]}>{signed(value)}</b>
