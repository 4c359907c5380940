// Puts the entries of a table's log into words.
import { eventLines, type LogLine } from "../game/eventText";
import { duration } from "../lib/dates";
import { t } from "../lib/i18n.svelte";
import { isolated, legName, parseLeg, signed } from "../lib/text";
import type { Notice } from "../protocol";
import type { LogEntry } from "./tableLog.svelte";
import type { TableModel } from "./tableModel.svelte";

export function linesOf({ notice, event, context }: LogEntry, model: TableModel): LogLine[] {
  if (notice) return [noticeLine(notice, model)];
  return event && context ? eventLines(event, context, model) : [];
}

/** As they were called then. Notices that release 0.1.0 stored have no name. */
function nameIn({ player, name }: Notice, model: TableModel): string {
  if (player === null) return t("the-host");
  return name && name !== model.table.players[player]?.name ? isolated(name) : model.nameOf(player);
}

function noticeLine(notice: Notice, model: TableModel): LogLine {
  const { what, amount, text } = notice;
  const name = nameIn(notice, model);
  if (what === "said") return { speaker: name, text, tone: "chat" };
  const game = text && legName(parseLeg(text));
  const time = what === "takeover" ? duration(60 * (amount ?? 0)) : "";
  return {
    text: t(`news-${what}`, { name, game, time, amount: amount ?? 0, change: signed(amount ?? 0) }),
    tone: "news",
  };
}
