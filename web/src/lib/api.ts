import type { Fault } from "../protocol";
import { explain, say } from "./toast.svelte";

export type Answer<T> = { value: T; fault?: undefined } | { value?: undefined; fault: Fault };

const OFFLINE: Fault = { code: "offline", message: "", details: {} };

/** A GET, or with a body a POST: of a file as it is, and of anything else as JSON. */
export async function request<T>(path: string, body?: unknown): Promise<Answer<T>> {
  const post = { method: "POST", body: body instanceof File ? body : JSON.stringify(body) };
  try {
    const response = await fetch(`/api/${path}`, body === undefined ? undefined : post);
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
