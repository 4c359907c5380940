<script lang="ts">
  import { askFirst } from "../../lib/confirmation.svelte";
  import { dayAndTime } from "../../lib/dates";
  import type { DeviceInfo } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import ShareDeviceLink from "./ShareDeviceLink.svelte";
  import { t } from "./text";

  interface Props {
    devices: DeviceInfo[];
    signOut: (device: DeviceInfo) => void;
    /** A device may have been added. */
    onchange: () => void;
  }
  const { devices, signOut, onchange }: Props = $props();

  let adding = $state(false);

  const nameOf = ({ browser, system }: DeviceInfo): string =>
    [browser, system].filter(Boolean).join(" · ") || t("unknown-device");

  function ask(device: DeviceInfo): void {
    const question = t(device.this ? "sign-out-this" : "sign-out-other", { name: nameOf(device) });
    askFirst(t("sign-out"), question, () => signOut(device));
  }
</script>

<ul class="stack">
  {#each devices as device (device.id)}
    <li class="row panel">
      <div class="grow">
        <p>{nameOf(device)}</p>
        <p class="quiet">{device.this ? t("this-device") : device.seen_at && dayAndTime(device.seen_at)}</p>
      </div>
      <button class="button small risky fixed" onclick={() => ask(device)}>{t("sign-out")}</button>
    </li>
  {/each}
</ul>
<button class="button" onclick={() => (adding = true)}><Icon name="phone" />{t("add-device")}</button>
{#if adding}
  <Sheet title={t("add-device")} onclose={() => ((adding = false), onchange())}><ShareDeviceLink /></Sheet>
{/if}

<style>
  ul {
    gap: var(--space-4);
  }
</style>
