import type { Fault } from "../protocol";
import { change, request, type Method } from "./api";

/** Faults that say nothing of what was asked for, so what was read before stays on the page. */
const TEMPORARY = ["offline", "proxy", "too-fast", "storage", "busy"];
const RETRY_MS = 3000;

/** What a route answers, read again when its path changes, when the page comes back into view, and on a timer. */
export class Resource<T> {
  value = $state.raw<T>();
  fault = $state.raw<Fault>();

  private latest = 0;

  constructor(
    private path: () => string,
    refreshMs?: number,
  ) {
    $effect(() => {
      this.value = this.fault = undefined;
      void this.reload();
      const refresh = (): void => void (document.hidden || this.reload());
      const retry = setInterval(() => TEMPORARY.includes(this.fault?.code ?? "") && refresh(), RETRY_MS);
      const timer = refreshMs && setInterval(refresh, refreshMs);
      document.addEventListener("visibilitychange", refresh);
      return () => {
        this.latest++;
        [retry, timer].forEach(clearInterval);
        document.removeEventListener("visibilitychange", refresh);
      };
    });
  }

  reload = async (): Promise<void> => {
    const number = ++this.latest;
    const { value, fault } = await request<T>(this.path());
    if (number !== this.latest) return;
    this.fault = fault;
    if (!fault || !TEMPORARY.includes(fault.code)) this.value = value;
  };

  /** Makes a change that shows in this resource. */
  change = async (method: Method, path: string, body?: unknown): Promise<boolean> => {
    const made = await change(method, path, body);
    await this.reload();
    return made;
  };
}
