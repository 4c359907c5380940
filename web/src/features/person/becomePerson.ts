import { request } from "../../lib/api";
import { prefs } from "../../lib/prefs.svelte";
import { go } from "../../lib/router.svelte";
import type { Fault, PersonInfo } from "../../protocol";
import { renewPush } from "../push/subscription";

/** The code is a device link's, or recovery words. */
export async function becomePerson(code: string, then: string): Promise<Fault | undefined> {
  const { fault } = await request("devices", { code });
  if (fault) return fault;
  prefs.name = (await request<PersonInfo>("me")).value?.name ?? prefs.name;
  void renewPush();
  go(then, true);
}
