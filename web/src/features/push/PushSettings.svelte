<!-- Which push messages this device gets. -->
<script lang="ts">
  import { oneAtATime } from "../../lib/oneAtATime";
  import { prefs } from "../../lib/prefs.svelte";
  import { faultText, showToast } from "../../lib/toast.svelte";
  import type { PushKind } from "../../lib/types";
  import Icon from "../../ui/Icon.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { PUSH_KINDS, pushObstacle, renewPush, turnPushOff, turnPushOn } from "./subscription";
  import { t } from "./text";

  let obstacle = $state(pushObstacle());

  const turnOn = oneAtATime(async () => {
    const fault = await turnPushOn();
    obstacle = pushObstacle();
    if (fault) showToast(faultText(fault));
  });

  async function choose(kind: PushKind, on: boolean): Promise<void> {
    const before = prefs.push;
    prefs.push = PUSH_KINDS.filter((one) => (one === kind ? on : before?.includes(one)));
    const fault = await renewPush();
    if (!fault) return;
    prefs.push = before;
    showToast(faultText(fault));
  }
</script>

<h2>{t("notifications")}</h2>
{#if obstacle}
  <p class="quiet">{t(`push-${obstacle}`)}</p>
{:else if prefs.push}
  {#each PUSH_KINDS as kind (kind)}
    <Switch
      label={t(`push-kind-${kind}`)}
      bind:checked={() => Boolean(prefs.push?.includes(kind)), (on) => void choose(kind, on)}
    />
  {/each}
  <button class="button" onclick={turnPushOff}>{t("push-off")}</button>
{:else}
  <p class="quiet">{t("push-about")}</p>
  <button class="button" onclick={() => turnOn()}><Icon name="bell" />{t("push-on")}</button>
{/if}

<style>
  h2 {
    margin-top: var(--space-5);
  }
</style>
