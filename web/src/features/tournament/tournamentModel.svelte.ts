import { SvelteSet } from "svelte/reactivity";
import { Resource } from "../../lib/resource.svelte";
import type { TournamentCommand } from "../../lib/types";
import type { TournamentInfo } from "../../protocol";

const REFRESH_MS = 2000;

/** A tournament, kept up to date while its component is on the page. */
export class TournamentModel {
  readonly resource: Resource<TournamentInfo>;
  /** The server's time, in seconds. */
  now = $state(0);

  private sending = new SvelteSet<string>();

  /** With `brief`, the lists are left out. */
  constructor(
    readonly id: string,
    brief = false,
  ) {
    this.resource = new Resource(() => `tournaments/${id}?brief=${brief}`, REFRESH_MS);
    let ahead = -Infinity;
    $effect(() => {
      const told = this.resource.value?.now;
      if (told === undefined) return;
      // A slow answer makes the server's clock look behind, so the one that looks furthest ahead is the best.
      const seems = told - Date.now() / 1000;
      ahead = Math.abs(seems - ahead) > 5 ? seems : Math.max(seems, ahead);
      const tick = (): number => (this.now = Date.now() / 1000 + ahead);
      const timer = setInterval(tick, 250);
      tick();
      return () => clearInterval(timer);
    });
  }

  /** A second tap while the first is on its way does nothing. */
  send = async (command: TournamentCommand): Promise<boolean> => {
    const key = JSON.stringify(command);
    if (this.sending.has(key)) return false;
    this.sending.add(key);
    const done = await this.resource.change("POST", `tournaments/${this.id}/commands`, { command });
    this.sending.delete(key);
    return done;
  };
}
