<script lang="ts">
  import Dock from "../table/controls/Dock.svelte";
  import Felt from "../table/felt/Felt.svelte";
</script>

<Felt />
<Dock />
