<!-- Tells a screen reader what happens at the table, and what I am asked. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { spokenText } from "../../../game/eventText";
  import { maybe, t } from "../../../lib/i18n.svelte";
  import { announce, clearAnnouncements } from "../../../lib/screenReader";
  import { handName } from "../../../lib/text";
  import { useLiveTable } from "../../../live/liveTable";
  import { linesOf } from "../../../live/logText";
  import { promptText } from "../controls/promptText";

  const { model, log } = useLiveTable();
  const turn = $derived(model.toAct?.id);
  let lastEntry = -1;
  let lastTurn: number | undefined;

  function newLines(): string[] {
    const entries = log.entries.filter(({ key, fresh }) => key > lastEntry && !fresh);
    lastEntry = log.entries.at(-1)?.key ?? lastEntry;
    return entries.flatMap((entry) => linesOf(entry, model)).map(spokenText);
  }

  function myTurn(): string {
    const { toAct: asked, view, frame } = model;
    // A pre-action is on its way already.
    if (!asked || asked.id === lastTurn || model.answering) return "";
    lastTurn = asked.id;
    const made = frame?.made[view?.seat ?? -1] ?? [];
    return [
      t("your-turn"),
      view?.limit && maybe(`street-${view.street}`),
      ...made.map((hand) => hand && handName(hand)),
      view?.limit && t("pot-of", { amount: view.pot }),
      promptText(asked.prompt),
    ]
      .filter(Boolean)
      .join(". ");
  }

  $effect(() => {
    void [log.entries, turn];
    untrack(() => announce(...newLines(), myTurn()));
  });
  onDestroy(clearAnnouncements);
</script>
