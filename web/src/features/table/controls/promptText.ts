import { t } from "../../../lib/i18n.svelte";
import type { Asked } from "../../../protocol";

/** What a prompt asks of me, in a few words. */
export function promptText(prompt: Asked["prompt"]): string {
  switch (prompt.kind) {
    case "wager":
      return t(prompt.bring_in ? "to-bring-in" : "to-call", { amount: prompt.call });
    case "discard":
      return t(prompt.replaced ? "pick-to-draw" : "pick-to-throw", { count: prompt.most });
    case "arrange": {
      const spare = prompt.cards.length - prompt.place;
      return t(spare ? "set-and-throw" : "set-cards", { count: prompt.place, spare });
    }
    case "show":
      return t("hand-is-beaten");
    case "choose":
      return t(`choose-${prompt.about}`);
  }
}
