<script lang="ts">
  import { becomePerson } from "../features/person/becomePerson";
  import { t } from "../lib/i18n.svelte";
  import type { Fault } from "../protocol";
  import LinkPrompt from "../ui/LinkPrompt.svelte";
  import Page from "../ui/Page.svelte";

  function follow(link: string): Promise<Fault | undefined> {
    const [code, table] = link.split("/");
    return becomePerson(code, table ? `/t/${encodeURIComponent(table)}` : "/");
  }
</script>

<Page title={t("device-title")} width="narrow">
  <LinkPrompt question={t("device-question")} action={t("device-continue")} {follow} />
</Page>
