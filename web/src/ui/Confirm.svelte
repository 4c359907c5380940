<!-- Asks before what cannot be undone. The browser's own `confirm` would stop the table, and messengers may block it. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import Sheet from "./Sheet.svelte";

  interface Props {
    action: string;
    question: string;
    onyes: () => void;
    onclose: () => void;
  }
  const { action, question, onyes, onclose }: Props = $props();
</script>

<Sheet title={action} {onclose}>
  <p>{question}</p>
  <div class="row">
    <button class="button" onclick={onclose}>{t("cancel")}</button>
    <button class="button danger grow" onclick={() => (onyes(), onclose())}>{action}</button>
  </div>
</Sheet>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
