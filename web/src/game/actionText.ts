import { t } from "../lib/i18n.svelte";
import type { Action } from "../lib/types";
import type { Asked } from "../protocol";

/** An action as advice names it. Its cards go beside the words. */
export function actionText(action: Action, prompt: Asked["prompt"]): string {
  if (action.kind === "raise")
    return t(prompt.kind === "wager" && prompt.price ? "hint-raise" : "hint-bet", { amount: action.amount });
  if (action.kind === "call" && prompt.kind === "wager" && !prompt.call) return t("do-check");
  if (action.kind === "discard") return t(action.cards.length ? "do-throw" : "do-stand-pat");
  if (action.kind === "choose")
    return typeof action.option === "number"
      ? t("hint-bet", { amount: action.option })
      : t(`run-${action.option}`);
  return t(action.kind === "arrange" ? "hint-arrange" : `do-${action.kind}`);
}

export function actionCards(action: Action): string[][] {
  return action.kind === "discard" ? [action.cards] : action.kind === "arrange" ? action.layout : [];
}
