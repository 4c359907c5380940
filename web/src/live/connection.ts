// A table's socket, kept open: it reconnects by itself and sends again what was not answered.
import { faultText, showToast } from "../lib/toast.svelte";
import type { Command, Incoming, Outgoing } from "../lib/types";
import type { Do, Fault } from "../protocol";

const CLOSED_FOR_GOOD = 4000;
const SLOW_DOWN = 4429;
const TOO_LARGE = 1009;
/** No room refuses a message of this many bytes. */
const LEAST_LIMIT = 4096;
const QUIET_MS = 8000;
const ANSWER_TIMEOUT_MS = 4000;
const SLOW_DOWN_MS = 10_000;

export interface Listener {
  message(message: Outgoing): void;
  /** It goes in the address, since connecting may be what sets off a deal. */
  pledge(): string | null;
  lost(): void;
  refused(code: string): void;
}

function newId(): string {
  // Plain HTTP has no `randomUUID`.
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join("");
}

export class Connection {
  private socket?: WebSocket;
  private timer?: number;
  private failures = 0;
  private openedAt = Infinity;
  /** While the room has asked for a pause, nothing is sent. */
  private pause?: number;
  /** The latest of each kind that gets no answer of its own, to send again after a pause. */
  private latest = new Map<string, Incoming>();
  private unanswered = new Map<string, { message: Do; settle: (fault: Fault | null) => void }>();
  private closing = new AbortController();

  constructor(
    private table: string,
    private listener: Listener,
  ) {
    // A phone that wakes may hold a socket that looks open and is dead.
    const { signal } = this.closing;
    document.addEventListener("visibilitychange", () => document.hidden || this.probe(), { signal });
    document.addEventListener("visibilitychange", () => this.tellAttention(), { signal });
    addEventListener("online", () => this.probe(), { signal });
    this.open();
  }

  /** Resolves to null once the command is stored, or to why it was refused. */
  command(command: Command): Promise<Fault | null> {
    const message: Do = { type: "do", id: newId(), command };
    this.send(message);
    return new Promise((settle) => this.unanswered.set(message.id, { message, settle }));
  }

  send(message: Incoming): void {
    if (message.type !== "do" && message.type !== "ping") this.latest.set(message.type, message);
    if (this.pause && message.type !== "ping") return;
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    this.closing.abort();
    this.drop();
  }

  private open(): void {
    this.drop();
    const address = `${location.origin.replace("http", "ws")}/api/tables/${this.table}/socket`;
    const pledge = this.listener.pledge();
    const socket = new WebSocket(pledge ? `${address}?pledge=${pledge}` : address);
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = (event) => {
      if (event.code === SLOW_DOWN) return this.retryLater(event.reason);
      if (event.code === TOO_LARGE) this.rejectLargest();
      if (event.code !== CLOSED_FOR_GOOD) return this.retry();
      this.close();
      this.listener.refused(event.reason);
    };
    this.socket = socket;
    this.after(3 * ANSWER_TIMEOUT_MS, () => this.retry());
  }

  private receive(message: Outgoing): void {
    // A socket that is closed as soon as it opens must not be tried again at full speed.
    this.openedAt = Math.min(this.openedAt, Date.now());
    if (Date.now() - this.openedAt > ANSWER_TIMEOUT_MS) this.failures = 0;
    this.after(QUIET_MS, () => this.probe());
    if (message.type === "refused" && message.fault.code === "too-fast") return this.slowDown(message.fault);
    if ((message.type === "done" || message.type === "refused") && message.id) {
      this.unanswered.get(message.id)?.settle(message.type === "refused" ? message.fault : null);
      this.unanswered.delete(message.id);
    }
    if (message.type === "update" && message.fresh) {
      if (document.hidden) this.tellAttention();
      this.unanswered.forEach((one) => this.send(one.message));
    }
    this.listener.message(message);
  }

  /** The room sends no push message to one who is looking. */
  private tellAttention(): void {
    this.send({ type: "attention", looking: !document.hidden });
  }

  private slowDown(fault: Fault): void {
    if (this.pause) return;
    showToast(faultText(fault));
    this.pause = window.setTimeout(
      () => {
        this.pause = undefined;
        this.unanswered.forEach((one) => this.send(one.message));
        [...this.latest.values()].forEach((message) => this.send(message));
      },
      1000 * Number(fault.details.seconds),
    );
  }

  private retryLater(code: string): void {
    this.retry();
    this.listener.message({ type: "trouble", fault: { code, message: code, details: {} } });
    this.after(SLOW_DOWN_MS * (0.5 + Math.random() / 2), () => this.open());
  }

  /** Sent again, it would close the next socket too. */
  private rejectLargest(): void {
    const size = (message: Do) => new Blob([JSON.stringify(message)]).size;
    const [largest] = [...this.unanswered.values()].sort((a, b) => size(b.message) - size(a.message));
    if (!largest || size(largest.message) <= LEAST_LIMIT) return;
    this.unanswered.delete(largest.message.id);
    largest.settle({ code: "message-too-large", message: "", details: {} });
  }

  private probe(): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return this.open();
    this.send({ type: "ping" });
    this.after(ANSWER_TIMEOUT_MS, () => this.retry());
  }

  private retry(): void {
    this.drop();
    this.listener.lost();
    this.after(Math.min(3000, 250 * 2 ** this.failures++) * (0.5 + Math.random() / 2), () => this.open());
  }

  private drop(): void {
    clearTimeout(this.timer);
    clearTimeout(this.pause);
    this.pause = undefined;
    this.openedAt = Infinity;
    this.latest.clear();
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private after(wait: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(then, wait);
  }
}
