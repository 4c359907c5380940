import { request } from "../../lib/api";
import type { Fault } from "../../protocol";

/** Faults that pass. */
const TEMPORARY = ["warming", "busy", "offline", "proxy", "too-fast", "storage"];
const RETRY_MS = 1500;

/** Posts to a route that works a little at each call, until it is done or the page is left. */
export class Work<T> {
  value = $state.raw<T>();
  fault = $state.raw<Fault>();
  done = $state(false);

  /** With no path, it waits. */
  constructor(path: () => string | undefined, isDone: (value: T) => boolean = () => true) {
    $effect(() => {
      const wanted = path();
      let [current, timer] = [true, 0];
      const call = async (to: string): Promise<void> => {
        const { value, fault } = await request<T>(to, {});
        if (!current) return;
        this.fault = fault;
        if (!fault) [this.value, this.done] = [value, isDone(value)];
        if (fault ? TEMPORARY.includes(fault.code) : !this.done)
          timer = window.setTimeout(() => call(to), fault ? RETRY_MS : 0);
      };
      [this.value, this.fault, this.done] = [undefined, undefined, false];
      if (wanted) void call(wanted);
      return () => {
        current = false;
        clearTimeout(timer);
      };
    });
  }

  get failed(): boolean {
    return Boolean(this.fault) && !TEMPORARY.includes(this.fault?.code ?? "");
  }
}
