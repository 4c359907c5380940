<script lang="ts">
  import type { MemberInfo } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Collapsible from "../../ui/Collapsible.svelte";
  import type { ClubModel } from "./clubModel";
  import InviteLink from "./InviteLink.svelte";
  import { t } from "./text";

  const { club }: { club: ClubModel } = $props();

  const former = $derived(club.withStatus("left", "banned"));
</script>

{#snippet list(members: MemberInfo[])}
  <ul>
    {#each members as { id, look, role, status } (id)}
      <li>
        <a class="row panel" href="{club.page}/members/{id}">
          <Avatar who={{ look }} />
          <b class="grow one-line">{club.nameOf(id)}</b>
          {#if status === "banned"}<span class="quiet fixed">{t("member-banned")}</span>{/if}
          {#if role !== "member"}<span class="quiet fixed">{t(`role-${role}`)}</span>{/if}
        </a>
      </li>
    {/each}
  </ul>
{/snippet}

{#if club.admin}<InviteLink {club} />{/if}
{@render list(club.withStatus("active"))}
{#if former.length}<Collapsible title={t("former-members")}>{@render list(former)}</Collapsible>{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 280px), 1fr));
    gap: var(--space-4);
  }
  a {
    padding: var(--space-4) var(--space-5);
  }
</style>
