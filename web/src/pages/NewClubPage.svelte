<script lang="ts">
  import { t } from "../features/club/text";
  import { request } from "../lib/api";
  import { oneAtATime } from "../lib/oneAtATime";
  import { prefs } from "../lib/prefs.svelte";
  import { Resource } from "../lib/resource.svelte";
  import { go } from "../lib/router.svelte";
  import { faultText } from "../lib/toast.svelte";
  import type { ClubLink, Fault, PersonInfo } from "../protocol";
  import Field from "../ui/Field.svelte";
  import Hero from "../ui/Hero.svelte";
  import Page from "../ui/Page.svelte";

  const me = new Resource<PersonInfo>(() => "me");
  let name = $state("");
  let fault = $state<Fault>();

  const found = oneAtATime(async () => {
    const answer = await request<ClubLink>("clubs", { name, member: prefs.name });
    fault = answer.fault;
    if (answer.value) go(`/c/${answer.value.id}`, true);
  });
</script>

<Page title={t("new-club")} width="narrow">
  <Hero cards={["Ac", "Kc", "Qc"]}><p>{t("club-about")}</p></Hero>
  {#if me.value?.may_make_clubs === false}
    <p class="panel notice" role="alert">{t("error-may-not-make-clubs")}</p>
  {:else}
    <form class="stack" onsubmit={found}>
      <Field label={t("club-name")}><input required maxlength="40" bind:value={name} /></Field>
      <Field label={t("your-name")}>
        <input required maxlength="20" autocomplete="nickname" bind:value={prefs.name} />
      </Field>
      {#if fault}<p class="bad" role="alert">{faultText(fault)}</p>{/if}
      <button class="button primary">{t("found-club")}</button>
    </form>
  {/if}
</Page>
