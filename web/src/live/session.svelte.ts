// What this browser knows of a table. Updates are played in order, a frame at a time, at the server's pace.
import { createContext } from "svelte";
import { Fairness } from "./fairness/fairness.svelte";
import { faultText, showToast } from "../lib/toast.svelte";
import type { Action, Command, Outgoing } from "../lib/types";
import { nameOf } from "../lib/text";
import type { Asked, Fault, Frame, HandInfo, Me, Previewed, TableInfo, Turn, Update } from "../protocol";
import { Connection } from "./connection";
import type { LogEntry } from "./logText";

const LOG_LENGTH = 400;
const MOST_BEHIND = 3;

export class Session {
  /** Until this is true, `table` and `me` are not set. */
  ready = $state(false);
  online = $state(false);
  /** Why the table cannot be had at all. */
  gone = $state.raw<Fault>();
  trouble = $state.raw<Fault>();

  table = $state.raw() as TableInfo;
  me = $state.raw() as Me;
  hand = $state.raw<HandInfo>();
  frame = $state.raw<Frame>();
  turns = $state.raw<Turn[]>([]);
  /** The prompt that I can answer now. */
  asked = $state.raw<Asked>();
  previewed = $state.raw<Previewed>();
  log = $state.raw<LogEntry[]>([]);
  /** The server's time, in seconds. */
  now = $state(0);
  /** Whether my answer to `asked` is on its way. */
  answering = $state(false);
  /** My cards that are chosen to be thrown or shown. */
  picked = $state<string[]>([]);
  /** The key of the last chat message that I have seen. */
  chatRead = $state(-1);
  /** Whether the sheet that meets a new arrival has been shown. */
  greeted = false;

  readonly view = $derived(this.frame?.view);
  readonly player = $derived(this.me?.player == null ? undefined : this.table.players[this.me.player]);
  /** My seat in the hand on the table, if I was dealt in. */
  readonly own = $derived(this.view?.seat == null ? undefined : this.view.seats[this.view.seat]);
  /** Whether I have a chair, and can play from it now. */
  readonly present = $derived(this.player?.chair != null && !this.player.away && !this.table.paused);
  /** The prompt, unless a pause keeps me from answering it. */
  readonly toAct = $derived(this.table?.paused ? undefined : this.asked);
  readonly myTurn = $derived(this.turns.find(({ prompt }) => prompt === this.asked?.id));
  /** Whether the hand on the table is over and booked. */
  readonly settled = $derived(!this.hand || this.table.hands_played >= this.hand.number);

  readonly fairness?: Fairness;

  private connection?: Connection;
  private queue: Update[] = [];
  private skew = 0;
  private entries = 0;
  /** How many of the hand's events have been played. */
  private events = 0;
  private ticker = window.setInterval(() => this.tick(), 250);

  /** One that is not `live` has no socket, and shows whatever it is given. */
  constructor(
    readonly id: string,
    readonly live = true,
  ) {
    if (!live) return;
    const fairness = (this.fairness = new Fairness(id, (message) => this.connection?.send(message)));
    this.connection = new Connection(id, {
      pledge: () => fairness.pledge,
      message: (message) => this.receive(message),
      lost: () => (this.online = false),
      refused: (code) => (this.gone = { code, message: code, details: {} }),
    });
  }

  /** Sends a command, and tells the user if it is refused. */
  async send(command: Command): Promise<boolean> {
    const fault = await this.attempt(command);
    if (fault) showToast(faultText(fault));
    return !fault;
  }

  attempt(command: Command): Promise<Fault | null> {
    return this.connection?.command(command) ?? Promise.resolve(null);
  }

  /** An action that the page takes `byItself` may lose to my other device, which is no news. */
  async act(prompt: number, action: Action, byItself = false): Promise<void> {
    if (this.answering || this.asked?.id !== prompt) return;
    this.answering = true;
    const fault = await this.attempt({ kind: "act", prompt, action });
    if (!fault) return;
    if (this.asked?.id === prompt) this.answering = false;
    if (!byItself) showToast(faultText(fault));
  }

  draft(prompt: number, layout: string[][]): void {
    this.connection?.send({ type: "draft", prompt, layout });
  }

  nameOf(player: number): string {
    const found = this.table.players[player];
    return found ? nameOf(found) : "";
  }

  nameAt(seat: number, hand = this.hand): string {
    return hand ? this.nameOf(hand.players[seat]) : "";
  }

  close(): void {
    clearInterval(this.ticker);
    this.connection?.close();
    this.fairness?.close();
  }

  private tick(): void {
    this.now = Date.now() / 1000 + this.skew;
  }

  private receive(message: Outgoing): void {
    if (message.type === "preview") this.previewed = message;
    if (message.type === "trouble") this.trouble = message.fault;
    if (message.type !== "update") return;
    this.fairness?.receive(message);
    this.skew = message.now - Date.now() / 1000;
    this.tick();
    this.online = true;
    this.trouble = undefined;
    if (this.queue.push(message) === 1) void this.playQueue();
  }

  private async playQueue(): Promise<void> {
    for (; this.queue.length; this.queue.shift()) await this.play(this.queue[0]);
  }

  private async play(update: Update): Promise<void> {
    // A hand's result is in the table's figures too, so they wait until the cards have told it.
    const tellsResult = !update.fresh && update.frames.some((frame) => frame.view.result);
    if (update.fresh) this.log = [];
    if (!tellsResult) this.take(update);
    if (update.asked?.id !== this.asked?.id) this.ask(undefined);
    this.turns = this.turns.filter((turn) => update.turns.some(({ prompt }) => prompt === turn.prompt));
    if (update.hand && update.hand.number !== this.hand?.number) this.picked = [];
    if (update.hand) this.events = 0;
    this.hand = update.hand ?? this.hand;
    for (const frame of update.frames) {
      this.frame = frame;
      const hand = this.hand as HandInfo;
      const { rows } = frame.view;
      this.write(
        frame.events.map((event) => ({
          event,
          hand,
          rows,
          frame: event.kind === "awarded" ? frame : undefined,
          timedOut: update.timeouts.includes(this.events++),
          fresh: update.fresh,
        })),
      );
      const hurry = document.hidden || this.queue.length > MOST_BEHIND || this.queue.at(-1)?.fresh;
      if (!hurry) await new Promise((resolve) => setTimeout(resolve, 1000 * frame.seconds));
    }
    if (tellsResult) this.take(update);
    this.turns = update.turns;
    if (update.asked?.id !== this.asked?.id) this.ask(update.asked ?? undefined);
    this.ready = true;
  }

  private take(update: Update): void {
    this.table = update.table ?? this.table;
    this.me = update.me ?? this.me;
    this.write(update.notices.map((notice) => ({ notice, fresh: update.fresh })));
  }

  private ask(asked: Asked | undefined): void {
    this.asked = asked;
    this.answering = false;
    this.picked = [];
  }

  private write(entries: Omit<LogEntry, "key" | "at">[]): void {
    if (!entries.length) return;
    const numbered = entries.map((entry) => ({ ...entry, key: this.entries++, at: this.now }));
    const all = [...this.log, ...numbered];
    // Play would soon push the chat out, so what was said is kept longer.
    this.log = all.filter(
      ({ notice }, at) => all.length - at <= LOG_LENGTH * (notice?.what === "said" ? 2 : 1),
    );
  }
}

export const [useSession, provideSession] = createContext<Session>();
