// Keeps this browser's subscription to push messages, and the room's copy of it, in step with `prefs.push`.
import { change, request } from "../../lib/api";
import { prefs } from "../../lib/prefs.svelte";
import type { PushKind } from "../../lib/types";
import type { Fault, PushInfo } from "../../protocol";

export const PUSH_KINDS: PushKind[] = ["turn", "reminder", "challenge", "tournament"];

const faultOf = (code: string): Fault => ({ code, message: "", details: {} });
let latest: Promise<unknown> = Promise.resolve();

/** One after another, so that of two quick changes the second stands. */
function inOrder<T>(work: () => Promise<T>): Promise<T> {
  return (latest = latest.then(work, work));
}

/** Why this browser cannot have them, if it cannot. An iPhone has them only from its home screen. */
export function pushObstacle(): "plain-http" | "not-installed" | "unsupported" | "blocked" | undefined {
  if (!isSecureContext) return "plain-http";
  if (!("PushManager" in window)) return "standalone" in navigator ? "not-installed" : "unsupported";
  // eslint-disable-next-line compat/compat -- A browser that has `PushManager` has this too.
  return Notification.permission === "denied" ? "blocked" : undefined;
}

/** Call it from a tap, since only then may a browser ask for permission. */
export async function turnPushOn(): Promise<Fault | undefined> {
  if ((await Notification.requestPermission()) !== "granted") return faultOf("push-not-allowed");
  prefs.push = PUSH_KINDS;
  const fault = await renewPush();
  if (fault) prefs.push = null;
  return fault;
}

export function turnPushOff(): Promise<void> {
  prefs.push = null;
  return inOrder(async () => {
    await change("DELETE", "push");
    await (await (await navigator.serviceWorker.ready).pushManager.getSubscription())?.unsubscribe();
  });
}

export function renewPush(): Promise<Fault | undefined> {
  return inOrder(async () => {
    if (pushObstacle()) prefs.push = null;
    if (!prefs.push) return undefined;
    const { value: known, fault } = await request<PushInfo>("push");
    if (!known) return fault;
    const subscription = await subscribe(known).catch(() => undefined);
    if (!subscription) return faultOf("push-failed");
    const { endpoint, keys } = subscription.toJSON();
    return (await request("push", { endpoint, keys, language: prefs.language, kinds: prefs.push }, "PUT"))
      .fault;
  });
}

/** One that the room does not know has expired, or is for another person or for another key. */
async function subscribe({ key, kinds }: PushInfo): Promise<PushSubscription> {
  const { pushManager } = await navigator.serviceWorker
    .register("/sw.js")
    .then(() => navigator.serviceWorker.ready);
  if (!kinds) await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}
