<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import SettingsForm from "../../settings/SettingsForm.svelte";
  import { useSession } from "../session.svelte";
  import { sheets } from "../sheets.svelte";

  const session = useSession();
  let settings = $state(structuredClone(session.table.next_settings ?? session.table.settings));

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await session.send({ kind: "change", settings: $state.snapshot(settings) })) sheets.close();
  }
</script>

<form class="stack" onsubmit={save}>
  <SettingsForm
    bind:settings
    chairs={session.table.settings.seats ?? 0}
    started={session.table.stage !== "waiting"}
  />
  <button class="button primary">{t(session.table.in_hand ? "save-from-next-hand" : "save")}</button>
</form>

<style>
  @media (min-height: 500px) {
    button {
      position: sticky;
      bottom: 0;
      box-shadow: 0 10px 0 12px var(--panel);
    }
    form :global(*) {
      scroll-margin-bottom: 70px;
    }
  }
</style>
