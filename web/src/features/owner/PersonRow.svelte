<script lang="ts">
  import type { Method } from "../../lib/api";
  import { askFirst } from "../../lib/confirmation.svelte";
  import { isolated } from "../../lib/text";
  import type { KnownPerson } from "../../protocol";
  import { t } from "./text";

  interface Props {
    person: KnownPerson;
    change: (method: Method, path: string, body?: unknown) => Promise<boolean>;
  }
  const { person, change }: Props = $props();

  const name = $derived(isolated(person.name ?? t("nameless")));
  const set = (standing: KnownPerson["standing"]): void =>
    void change("PATCH", `owner/people/${person.id}`, { standing });
</script>

<div class="row">
  <p class="grow">
    <span class="one-line">{name}</span>
    {#if person.standing}<span class="quiet">{t(`standing-${person.standing}`)}</span>{/if}
  </p>
  {#if person.standing === "banned" || person.standing === "invited"}
    <button class="button small fixed" onclick={() => set(null)}>{t(`undo-${person.standing}`)}</button>
  {/if}
  {#if person.standing !== "banned" && person.standing !== "owner"}
    <button
      class="button small risky fixed"
      onclick={() => askFirst(t("ban"), t("ban-question", { name }), () => set("banned"))}
    >
      {t("ban")}
    </button>
  {/if}
</div>

<style>
  p {
    display: grid;
  }
</style>
