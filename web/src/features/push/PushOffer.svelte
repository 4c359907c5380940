<!-- Offers push messages until it is answered. Where there can be none, it says why, once. -->
<script lang="ts">
  import { prefs } from "../../lib/prefs.svelte";
  import { faultText, showToast } from "../../lib/toast.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { pushObstacle, turnPushOn } from "./subscription";
  import { t } from "./text";

  const { about }: { about: "turn" | "tournament" } = $props();

  const obstacle = pushObstacle();
  let shown = $state(!prefs.push && !prefs.pushOffered && obstacle !== "blocked");
  $effect(() => {
    if (obstacle) prefs.pushOffered = true;
  });

  async function answer(yes: boolean): Promise<void> {
    shown = false;
    prefs.pushOffered = true;
    const fault = yes && (await turnPushOn());
    if (fault) showToast(faultText(fault));
  }
</script>

{#if shown}
  <div class="row push-offer">
    <Icon name="bell" />
    <p class="grow">{t(obstacle ? `push-${obstacle}` : `push-offer-${about}`)}</p>
    {#if !obstacle}<button class="button small primary fixed" onclick={() => answer(true)}>
        {t("yes")}
      </button>{/if}
    <button class="icon-button" aria-label={t("close")} onclick={() => answer(false)}>
      <Icon name="close" />
    </button>
  </div>
{/if}

<style>
  div {
    padding-left: var(--space-4);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: var(--type-note);
    line-height: 1.2;
  }
  p {
    padding-block: var(--space-2);
  }
</style>
