<script lang="ts">
  import { day, duration } from "../../lib/dates";
  import { oneAtATime } from "../../lib/oneAtATime";
  import { prefs } from "../../lib/prefs.svelte";
  import { gameName } from "../../lib/text";
  import type { MemberInfo } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Page from "../../ui/Page.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { challenge } from "../challenge/challenge";
  import type { ClubModel } from "./clubModel";
  import ManageMember from "./ManageMember.svelte";
  import MemberRecord from "./MemberRecord.svelte";
  import { t } from "./text";

  const { club, member, season }: { club: ClubModel; member: MemberInfo; season?: number } = $props();

  let managing = $state(false);
  let changes = $state(0);
  const challengeMember = oneAtATime(() => challenge([member.id], club.info.id));
</script>

<Page title={club.nameOf(member.id)} back="{club.page}/members">
  <div class="row">
    <Avatar who={member} size={48} />
    <p class="grow">
      {t(member.status === "active" ? `role-${member.role}` : `member-${member.status}`)}<br />
      <span class="quiet">{t("member-since", { day: day(member.joined_at) })}</span>
    </p>
    {#if member.status !== "merged" && (member === club.me || club.outranks(member))}
      <button class="button small fixed" onclick={() => (managing = true)}>{t("manage")}</button>
    {/if}
  </div>
  {#if member.status === "active" && member !== club.me}
    {const { game, seconds } = $derived(prefs.challenge)}
    <button class="button primary challenge" onclick={() => challengeMember()}>
      {t("challenge")}
      <small>
        {[gameName(game), seconds && t("time-a-move", { time: duration(seconds) })]
          .filter(Boolean)
          .join(" · ")}
      </small>
    </button>
  {/if}
  {#key changes}<MemberRecord {club} {member} number={season} />{/key}
</Page>
{#if managing}
  <Sheet top title={club.nameOf(member.id)} onclose={() => (managing = false)}>
    <ManageMember {club} {member} ondone={() => ((managing = false), changes++)} />
  </Sheet>
{/if}

<style>
  .challenge {
    flex-direction: column;
    gap: 0;
    padding-block: var(--space-3);
  }
  small {
    font-size: var(--type-note);
    font-weight: 500;
  }
</style>
