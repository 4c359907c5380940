// Speaks to one table: sends commands, and hands what comes back to the model and the deal's checker.
import { faultText, showToast } from "../lib/toast.svelte";
import type { Action, Command, Outgoing } from "../lib/types";
import type { Draft, Fault } from "../protocol";
import { Connection } from "./connection";
import { Fairness } from "./fairness/fairness.svelte";
import type { TableModel } from "./tableModel.svelte";
import type { UpdateQueue } from "./updateQueue";

const TICK_MS = 250;

export class TableClient {
  online = $state(false);
  /** Why the table cannot be had at all. */
  gone = $state.raw<Fault>();
  /** Why play stands still for now. */
  trouble = $state.raw<Fault>();
  readonly fairness: Fairness;

  private connection: Connection;
  /** How far the server's clock is ahead of this one, in seconds. */
  private skew = 0;
  private timer = window.setInterval(() => this.tick(), TICK_MS);

  constructor(
    readonly tableId: string,
    private model: TableModel,
    private updates: UpdateQueue,
  ) {
    this.fairness = new Fairness(tableId, (message) => this.connection.send(message));
    this.connection = new Connection(tableId, {
      pledge: () => this.fairness.pledge,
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

  /** Sends a command, and leaves a refusal to the caller. */
  attempt(command: Command): Promise<Fault | null> {
    return this.connection.command(command);
  }

  /** An action that the page takes `byItself` may lose to my other device, which is no news. */
  async act(prompt: number, action: Action, byItself = false): Promise<void> {
    const { model } = this;
    if (model.answering || model.asked?.id !== prompt) return;
    model.answering = true;
    const fault = await this.attempt({ kind: "act", prompt, action });
    if (!fault) return;
    if (model.asked?.id === prompt) model.answering = false;
    if (!byItself) showToast(faultText(fault));
  }

  sendDraft(draft: Omit<Draft, "type">): void {
    this.connection.send({ type: "draft", ...draft });
  }

  close(): void {
    clearInterval(this.timer);
    this.connection.close();
    this.fairness.close();
  }

  private tick(): void {
    this.model.now = Date.now() / 1000 + this.skew;
  }

  private receive(message: Outgoing): void {
    if (message.type === "preview") this.model.previewed = message;
    if (message.type === "trouble") this.trouble = message.fault;
    if (message.type !== "update") return;
    this.fairness.receive(message);
    this.skew = message.now - Date.now() / 1000;
    this.tick();
    this.online = true;
    this.trouble = undefined;
    this.updates.push(message);
  }
}
