<script lang="ts">
  import { askFirst } from "../../lib/confirmation.svelte";
  import { linkTo } from "../../lib/links";
  import type { Resource } from "../../lib/resource.svelte";
  import type { Policy, RoomReport } from "../../protocol";
  import Field from "../../ui/Field.svelte";
  import RadioGroup from "../../ui/RadioGroup.svelte";
  import ShareLink from "../../ui/ShareLink.svelte";
  import { t } from "./text";

  const { room, report }: { room: Resource<RoomReport>; report: RoomReport } = $props();
  const { policy, invite } = $derived(report);

  const days = $derived([...new Set([null, 30, 90, 365, policy.expire_days])]);

  /** Shown at once, so that a choice that is tapped next goes with this one. */
  function set(part: Partial<Policy>): void {
    const wanted = { ...policy, ...part };
    room.value = { ...report, policy: wanted };
    void room.change("PATCH", "owner", { policy: wanted });
  }

  function setExpiry(select: HTMLSelectElement): void {
    const expire_days = days[select.selectedIndex];
    if (!expire_days) return set({ expire_days });
    select.selectedIndex = days.indexOf(policy.expire_days);
    askFirst(t("expire"), t("expire-question", { days: expire_days }), () => set({ expire_days }));
  }
</script>

{#each ["tables", "clubs", "listing"] as const as right (right)}
  <RadioGroup
    label={t(`who-${right}`)}
    options={["anyone", "invited", "owner"] as const}
    text={(who) => t(`may-${who}`)}
    bind:value={() => policy[right], (who) => set({ [right]: who })}
  />
{/each}
{#if Object.values(policy).includes("invited")}
  <p class="quiet">{t("invited-about")}</p>
  {#await linkTo(`/invited#${invite}`) then link}<ShareLink {link} code={false} />{/await}
  <button
    class="button"
    onclick={() =>
      askFirst(t("replace-link"), t("replace-link-question"), () => room.change("POST", "owner/invite"))}
  >
    {t("replace-link")}
  </button>
{/if}
<Field label={t("expire")}>
  <select value={policy.expire_days} onchange={(event) => setExpiry(event.currentTarget)}>
    {#each days as one (one)}<option value={one}>
        {one ? t("expire-after", { days: one }) : t("expire-never")}
      </option>{/each}
  </select>
</Field>
