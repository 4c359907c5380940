<script lang="ts">
  import { request } from "../../lib/api";
  import { prefs } from "../../lib/prefs.svelte";
  import { go, takeSecret } from "../../lib/router.svelte";
  import { isolated } from "../../lib/text";
  import { faultText } from "../../lib/toast.svelte";
  import type { Fault, Invitation } from "../../protocol";
  import LinkPrompt from "../../ui/LinkPrompt.svelte";
  import Page from "../../ui/Page.svelte";
  import { t } from "./text";

  const { id, onjoin }: { id: string; onjoin: () => Promise<void> } = $props();

  const offer = $derived(request<Invitation>(`clubs/${id}/invitation`, { code: takeSecret() }));

  async function follow(code: string): Promise<Fault | undefined> {
    const { fault } = await request(`clubs/${id}/restore`, { code });
    if (fault) return fault;
    prefs.name ||= (await offer).value?.member ?? "";
    await onjoin();
    go(`/c/${id}`, true);
  }
</script>

<Page title={t("restore-title")} back="/c/{id}" width="narrow">
  {#await offer then { value, fault }}
    {#if fault}
      <p class="bad" role="alert">{faultText(fault)}</p>
    {:else}
      {const names = { name: isolated(value.member ?? ""), club: isolated(value.club) }}
      <LinkPrompt question={t("restore-question", names)} action={t("restore-accept")} {follow} />
    {/if}
  {/await}
</Page>
