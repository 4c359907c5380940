<!-- Tells a screen reader what happens at the table, and what I am asked. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { maybe, t } from "../../../lib/i18n.svelte";
  import { handName } from "../../../lib/text";
  import { promptText } from "../controls/promptText";
  import { linesOf, spokenText } from "../../../live/logText";
  import { useSession } from "../../../live/session.svelte";
  import { clearAnnouncements, announce } from "../../../lib/screenReader";

  const session = useSession();
  const turn = $derived(session.toAct?.id);
  let lastEntry = -1;
  let lastTurn: number | undefined;

  function newLines(): string[] {
    const entries = session.log.filter(({ key, fresh }) => key > lastEntry && !fresh);
    lastEntry = session.log.at(-1)?.key ?? lastEntry;
    return entries.flatMap((entry) => linesOf(entry, session)).map(spokenText);
  }

  function myTurn(): string {
    const { toAct: asked, view, frame } = session;
    // A pre-action is on its way already.
    if (!asked || asked.id === lastTurn || session.answering) return "";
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
    void [session.log, turn];
    untrack(() => announce(...newLines(), myTurn()));
  });
  onDestroy(clearAnnouncements);
</script>
