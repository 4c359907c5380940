import type { Fault } from "../protocol";
import { explain, say } from "./toast.svelte";

export type Answer<T> = { value: T; fault?: undefined } | { value?: undefined; fault: Fault };

const OFFLINE: Fault = { code: "offline", message: "", details: {} };
const TRIES = 3;
const LONGEST_WAIT = 5;

/** A refusal for going too fast did nothing, so the request is made again after a short wait. */
async function patiently(url: string, how?: RequestInit): Promise<Response> {
  for (let tries = 1; ; tries++) {
    const response = await fetch(url, how);
    const seconds = Number(response.headers.get("Retry-After") ?? Infinity);
    if (response.status !== 429 || tries === TRIES || !(seconds <= LONGEST_WAIT)) return response;
    await new Promise((resume) => setTimeout(resume, 1000 * (seconds + Math.random())));
  }
}

/** A GET, or with a body a POST: of a file as it is, and of anything else as JSON. */
export async function request<T>(path: string, body?: unknown): Promise<Answer<T>> {
  const post = { method: "POST", body: body instanceof File ? body : JSON.stringify(body) };
  try {
    const response = await patiently(`/api/${path}`, body === undefined ? undefined : post);
    const found = response.status === 204 ? null : await response.json();
    return response.ok ? { value: found } : { fault: "code" in found ? found : OFFLINE };
  } catch {
    return { fault: OFFLINE };
  }
}

/** The same, telling the user if it fails. */
export async function ask<T>(path: string, body?: unknown): Promise<T | undefined> {
  const { value, fault } = await request<T>(path, body);
  if (fault) say(explain(fault));
  return value;
}
