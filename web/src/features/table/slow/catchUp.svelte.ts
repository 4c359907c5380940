// What has happened in a slow match since I last looked, on any of my devices.
import { untrack } from "svelte";
import { on } from "svelte/events";
import { request } from "../../../lib/api";
import type { LiveTable } from "../../../live/liveTable";
import type { LogEntry } from "../../../live/tableLog.svelte";
import type { Notice, Seen } from "../../../protocol";

const PLAIN_TO_SEE: Notice["what"][] = ["sat", "started", "accepted", "game"];
const ABOUT_ME: Notice["what"][] = ["missed", "overdue", "removed", "corrected", "host", "muted", "out"];
const MOVES = ["placed", "called", "raised", "folded", "discarded", "board", "chose", "shown", "mucked"];

export class CatchUp {
  /** While the sheet is open, where it starts from. */
  since = $state.raw<Seen>();

  private visible = $state(!document.hidden);
  /** The connection in which I have been shown all that I missed, if I have been looking ever since. */
  private caughtUpIn = $state<number>();
  private readonly latestNotice = $derived.by(
    () => this.live.log.entries.findLast(({ notice }) => notice)?.notice?.id ?? 0,
  );
  private readonly handsPlayed = $derived.by(() => this.live.model.table.hands_played);

  /** The others' moves in the hand in play, since my last one. */
  readonly moves = $derived.by(() => {
    const { model, log } = this.live;
    if (model.settled) return [];
    const all = log.entries.filter(
      ({ event, context }) =>
        event && MOVES.includes(event.kind) && context?.hand.number === model.hand?.number,
    );
    const isMine = ({ event }: LogEntry): boolean =>
      Boolean(event && "seat" in event && event.seat === model.view?.seat);
    const last = all.findLastIndex(
      (entry) => isMine(entry) && !entry.context?.timedOut && entry.event?.kind !== "discarded",
    );
    // In open-face, the cards that are thrown are no move of their own.
    return all
      .slice(last + 1)
      .filter((entry) => entry.event?.kind !== "discarded" || !(model.view?.rows.length || isMine(entry)));
  });

  constructor(private live: LiveTable) {
    const { model, client } = live;
    const route = `tables/${client.tableId}/seen`;
    const hasPlace = $derived(Boolean(model.player) || model.me.host);
    $effect(() =>
      on(document, "visibilitychange", () => {
        this.visible = !document.hidden;
        this.caughtUpIn = undefined;
      }),
    );
    $effect(() => {
      const connection = model.connections;
      if (!(this.visible && hasPlace)) return;
      void request<Seen | null>(route).then(({ value: seen }) => {
        if (!seen || connection !== model.connections || !this.visible) return;
        if (seen.hand < this.handsPlayed || this.newsAfter(seen).length) this.since ??= seen;
        this.caughtUpIn = connection;
      });
    });
    $effect(() => {
      const seen: Seen = { hand: this.handsPlayed, notice: this.latestNotice };
      if (this.caughtUpIn === model.connections && !this.since)
        untrack(() => void request(route, seen, "PUT"));
    });
  }

  newsAfter(seen: Seen): LogEntry[] {
    const { model, log } = this.live;
    return log.entries.filter(({ notice }) => {
      if (!notice || notice.id <= seen.notice || PLAIN_TO_SEE.includes(notice.what)) return false;
      return notice.player !== model.me.player || ABOUT_ME.includes(notice.what);
    });
  }

  /** Shows the latest moves, though nothing has been missed. */
  open = (): void => {
    this.since = { hand: this.handsPlayed, notice: this.latestNotice };
  };

  close = (): void => {
    this.since = undefined;
  };
}
