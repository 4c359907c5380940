<script lang="ts">
  import DeviceList from "../features/person/DeviceList.svelte";
  import OwnLook from "../features/person/OwnLook.svelte";
  import RecoveryWords from "../features/person/RecoveryWords.svelte";
  import { t } from "../features/person/text";
  import Preferences from "../features/preferences/Preferences.svelte";
  import PushSettings from "../features/push/PushSettings.svelte";
  import { change } from "../lib/api";
  import { askFirst } from "../lib/confirmation.svelte";
  import { download } from "../lib/files";
  import { oneAtATime } from "../lib/oneAtATime";
  import { prefs } from "../lib/prefs.svelte";
  import { Resource } from "../lib/resource.svelte";
  import { go } from "../lib/router.svelte";
  import { faultText, showToast } from "../lib/toast.svelte";
  import type { DeviceInfo, PersonInfo } from "../protocol";
  import Avatar from "../ui/Avatar.svelte";
  import Collapsible from "../ui/Collapsible.svelte";
  import Icon from "../ui/Icon.svelte";
  import Loaded from "../ui/Loaded.svelte";
  import NameForm from "../ui/NameForm.svelte";
  import Page from "../ui/Page.svelte";

  const me = new Resource<PersonInfo>(() => "me");

  async function rename(name: string): Promise<void> {
    if (await me.change("PATCH", "me", { name })) prefs.name = me.value?.name ?? name;
  }

  async function becomeStranger(path: string): Promise<void> {
    if (!(await change("DELETE", path))) return;
    prefs.name = "";
    prefs.push = null;
    go("/", true);
  }

  function signOut(device: DeviceInfo): void {
    const path = `me/devices/${device.id}`;
    void (device.this ? becomeStranger(path) : me.change("DELETE", path));
  }

  const downloadData = oneAtATime(async () => {
    const { fault } = await download("me/data");
    if (fault) showToast(faultText(fault));
  });
</script>

<Page title={t("my-profile")} width="narrow">
  <Loaded from={me}>
    {#snippet children({ name, look, devices, standing })}
      {#if standing === "banned"}<p class="bad">{t("error-banned")}</p>{/if}
      <div class="row top">
        <Avatar who={{ look }} size={64} />
        <div class="grow"><NameForm label={t("your-name")} name={name ?? prefs.name} save={rename} /></div>
      </div>
      <OwnLook profile={me} />
      {#if standing === "owner"}
        <a class="button" href="/owner"><Icon name="sliders" />{t("run-the-room")}</a>
      {/if}
      <Collapsible title={t("sheet-preferences")}><Preferences /></Collapsible>
      <PushSettings />
      <h2>{t("recovery-words")}</h2>
      <RecoveryWords why={t("words-why")} renew />
      <a class="button" href="/recover">{t("enter-words")}</a>
      <h2>{t("devices")}</h2>
      <DeviceList {devices} {signOut} onchange={me.reload} />
      <h2>{t("my-data")}</h2>
      <button class="button" onclick={() => downloadData()}>{t("download-data")}</button>
      <button
        class="button risky"
        onclick={() => askFirst(t("delete-data"), t("delete-data-question"), () => becomeStranger("me"))}
      >
        {t("delete-data")}
      </button>
    {/snippet}
  </Loaded>
</Page>

<style>
  .top {
    align-items: end;
    gap: var(--space-5);
  }
  h2 {
    margin-top: var(--space-5);
  }
</style>
