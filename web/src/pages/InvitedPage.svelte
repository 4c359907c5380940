<script lang="ts">
  import { t } from "../features/owner/text";
  import { request } from "../lib/api";
  import { go } from "../lib/router.svelte";
  import { showToast } from "../lib/toast.svelte";
  import type { Fault } from "../protocol";
  import LinkPrompt from "../ui/LinkPrompt.svelte";
  import Page from "../ui/Page.svelte";

  async function follow(code: string): Promise<Fault | undefined> {
    const { fault } = await request("invitations", { code });
    if (fault) return fault;
    showToast(t("invited-done"));
    go("/", true);
  }
</script>

<Page title={t("invitation")} width="narrow">
  <LinkPrompt question={t("invited-question")} action={t("invited-accept")} {follow} />
</Page>
