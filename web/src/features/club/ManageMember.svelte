<!-- What the reader may do to one member, who may be themselves. -->
<script lang="ts">
  import { requestOrToast } from "../../lib/api";
  import { askFirst } from "../../lib/confirmation.svelte";
  import { dayAndTime } from "../../lib/dates";
  import { linkTo } from "../../lib/links";
  import { oneAtATime } from "../../lib/oneAtATime";
  import type { DeviceLink, MemberInfo } from "../../protocol";
  import Field from "../../ui/Field.svelte";
  import NameForm from "../../ui/NameForm.svelte";
  import ShareLink from "../../ui/ShareLink.svelte";
  import type { ClubModel } from "./clubModel";
  import { t } from "./text";

  const { club, member, ondone }: { club: ClubModel; member: MemberInfo; ondone: () => void } = $props();

  const path = $derived(`/members/${member.id}`);
  const name = $derived(club.nameOf(member.id));
  const others = $derived(
    club.withStatus("active", "left").filter((other) => other !== member && club.outranks(other)),
  );
  let other = $state(0);
  let link = $state<string>();

  const offerRestore = oneAtATime(async () => {
    const offer = await requestOrToast<DeviceLink>(`${club.route}${path}/restore`, {});
    if (offer) link = await linkTo(`${club.page}/restore#${offer.code}`);
  });

  async function change(body: Partial<MemberInfo>): Promise<void> {
    if (await club.change("PATCH", path, body)) ondone();
  }

  function merge(event: SubmitEvent): void {
    event.preventDefault();
    askFirst(t("merge"), t("merge-question", { name, other: club.nameOf(other) }), async () => {
      if (await club.change("POST", `${path}/merge`, { other })) ondone();
    });
  }
</script>

{#snippet risky(action: string, body: Partial<MemberInfo>)}
  <button
    class="button risky"
    onclick={() => askFirst(t(action), t(`${action}-question`, { name }), () => change(body))}
  >
    {t(action)}
  </button>
{/snippet}

{#if link}
  <p>{t("restore-about", { name })}</p>
  <ShareLink {link} />
{:else}
  <NameForm label={t("name-in-club")} name={member.name} save={(name) => change({ name })} />
  {#if member.status === "active" && club.outranks(member)}
    <button class="button" onclick={() => offerRestore()}>{t("restore-offer")}</button>
    {#if member.restore_until}
      <p class="quiet">{t("restore-open", { until: dayAndTime(member.restore_until) })}</p>
      <button class="button" onclick={() => club.change("DELETE", `${path}/restore`)}>
        {t("restore-cancel")}
      </button>
    {/if}
    {#if club.me.role === "owner"}
      {const role = $derived(member.role === "admin" ? "member" : "admin")}
      <button class="button" onclick={() => change({ role })}>{t(`make-${role}`)}</button>
      {@render risky("make-owner", { role: "owner" })}
    {/if}
    {@render risky("remove-member", { status: "left" })}
  {/if}
  {#if member.status === "banned"}
    <button class="button" onclick={() => change({ status: "left" })}>{t("unban-member")}</button>
  {:else if club.outranks(member)}
    {@render risky("ban-member", { status: "banned" })}
  {:else if member.role !== "owner"}
    {@render risky("leave-club", { status: "left" })}
  {/if}
  {#if member.status === "active" && others.length}
    <form class="row merge" onsubmit={merge}>
      <div class="grow">
        <Field label={t("merge-with")}>
          <select required bind:value={other}>
            {#each others as { id } (id)}<option value={id}>{club.nameOf(id)}</option>{/each}
          </select>
        </Field>
      </div>
      <button class="button fixed" disabled={!other}>{t("merge")}</button>
    </form>
  {/if}
{/if}

<style>
  .merge {
    align-items: end;
  }
</style>
