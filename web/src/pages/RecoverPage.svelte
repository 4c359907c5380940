<script lang="ts">
  import { becomePerson } from "../features/person/becomePerson";
  import { t } from "../features/person/text";
  import { oneAtATime } from "../lib/oneAtATime";
  import { route } from "../lib/router.svelte";
  import { faultText } from "../lib/toast.svelte";
  import type { Fault } from "../protocol";
  import Field from "../ui/Field.svelte";
  import Page from "../ui/Page.svelte";

  /** The rest of the address is the table or club to return to. */
  const back = $derived(`/${route.parts.slice(1).join("/")}`);
  let words = $state("");
  let fault = $state<Fault>();
</script>

<Page title={t("recovery-words")} {back} width="narrow">
  <form class="stack" onsubmit={oneAtATime(async () => (fault = await becomePerson(words, back)))}>
    <p>{t("recover-about")}</p>
    <Field label={t("five-words")}>
      <input
        required
        autocomplete="off"
        autocapitalize="none"
        spellcheck="false"
        maxlength="200"
        bind:value={words}
      />
    </Field>
    {#if fault}<p class="bad" role="alert">{faultText(fault)}</p>{/if}
    <button class="button primary">{t("device-continue")}</button>
  </form>
  <p class="quiet">{t("recover-otherwise")}</p>
</Page>
