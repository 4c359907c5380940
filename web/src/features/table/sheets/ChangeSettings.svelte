<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import type { Settings } from "../../../protocol";
  import { withoutUnused } from "../../settings/presets";
  import SettingsForm from "../../settings/SettingsForm.svelte";
  import Confirm from "../../../ui/Confirm.svelte";
  import { useSession } from "../../../live/session.svelte";
  import { sheets } from "./sheets.svelte";

  const session = useSession();
  const RISING = ["bet", "small_blind", "bring_in", "ante", "point"] as const;
  const amountsOf = (from: Settings): Partial<Settings> =>
    Object.fromEntries(RISING.map((name) => [name, from[name]]));

  // The form shows the stakes as they have risen, unless new ones are waiting.
  const { next_settings, risen_settings } = session.table;
  const stored = next_settings ?? session.table.settings;
  const risen = stored.bet === session.table.settings.bet ? risen_settings : null;
  const shown = { ...stored, ...amountsOf(risen ?? stored) };

  let settings = $state(sheets.editedSettings ?? structuredClone(shown));
  $effect(() => void (sheets.editedSettings = $state.snapshot(settings)));
  let ending = $state(false);

  async function save(): Promise<void> {
    const edited = RISING.some((name) => settings[name] !== shown[name]);
    const wanted = withoutUnused({ ...$state.snapshot(settings), ...(edited ? {} : amountsOf(stored)) });
    if (await session.send({ kind: "change", settings: wanted, restart_levels: edited && risen !== null }))
      sheets.close();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const { hands } = settings;
    ending = hands !== null && hands !== stored.hands && hands <= session.table.hands_played;
    if (!ending) void save();
  }
</script>

<form class="stack" onsubmit={submit}>
  <SettingsForm
    bind:settings
    chairs={session.table.settings.seats ?? 0}
    started={session.table.stage !== "waiting"}
  />
  <button class="button primary">{t(session.table.in_hand ? "save-from-next-hand" : "save")}</button>
</form>
{#if ending}
  <Confirm
    action={t("end-now")}
    question={t("end-by-hands-question", { count: session.table.hands_played })}
    onyes={save}
    onclose={() => (ending = false)}
  />
{/if}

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
