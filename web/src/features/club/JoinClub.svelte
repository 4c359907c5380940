<!-- What a club's address shows to one who is not in the club. -->
<script lang="ts">
  import { request } from "../../lib/api";
  import { oneAtATime } from "../../lib/oneAtATime";
  import { prefs } from "../../lib/prefs.svelte";
  import { go, route } from "../../lib/router.svelte";
  import { isolated } from "../../lib/text";
  import { faultText } from "../../lib/toast.svelte";
  import type { Fault, Invitation } from "../../protocol";
  import Field from "../../ui/Field.svelte";
  import Hero from "../../ui/Hero.svelte";
  import Page from "../../ui/Page.svelte";
  import { t } from "./text";

  /** `refusal` is a new object at each reading of the club, so one who waits learns of a "no". */
  const { id, refusal, onjoin }: { id: string; refusal: Fault; onjoin: () => Promise<void> } = $props();

  let invitation = $state.raw<Invitation>();
  let unusable = $state.raw<Fault>();
  let fault = $state.raw<Fault>();
  let name = $state(prefs.name);

  $effect(() => {
    const [code, refused] = [route.hash, refusal];
    void request<Invitation>(`clubs/${id}/invitation`, { code }).then((answer) => {
      if (answer.fault?.code === "offline" && invitation) return;
      if (answer.value?.status === "active") return onjoin();
      [invitation, unusable] = [answer.value, answer.fault && (code ? answer.fault : refused)];
    });
  });

  const join = oneAtATime(async () => {
    const answer = await request<Invitation>(`clubs/${id}/members`, { invite: route.hash, name });
    if ((fault = answer.fault)) return;
    prefs.name ||= name;
    go(`/c/${id}`, true);
    await onjoin();
  });
</script>

{#if invitation || unusable}
  <Page title={invitation ? isolated(invitation.club) : t("no-entry")} width="narrow">
    {#if unusable || invitation?.status === "banned"}
      <Hero cards={["7c", "2h"]}>
        <p role="alert">{unusable ? faultText(unusable) : t("error-club-banned")}</p>
      </Hero>
    {:else if invitation?.status === "waiting"}
      <Hero cards={["??", "??"]}><p role="status">{t("join-waiting")}</p></Hero>
    {:else}
      <Hero cards={["As", "Ah"]}><p>{t("join-about")}</p></Hero>
      <form class="stack" onsubmit={join}>
        <Field label={t("name-in-club")}>
          <input required maxlength="20" autocomplete="nickname" bind:value={name} />
        </Field>
        {#if fault}<p class="bad" role="alert">{faultText(fault)}</p>{/if}
        <button class="button primary">{t("join-club")}</button>
      </form>
    {/if}
    <p class="quiet">{t("join-returning")}</p>
    <a class="button" href="/recover/c/{id}">{t("enter-words")}</a>
  </Page>
{/if}
