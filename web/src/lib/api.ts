import type { Fault } from "../protocol";
import { faultText, showToast } from "./toast.svelte";

export type Answer<T> = { value: T; fault?: undefined } | { value?: undefined; fault: Fault };

export type Method = "POST" | "PUT" | "PATCH" | "DELETE";

const OFFLINE: Fault = { code: "offline", message: "", details: {} };
const TRIES = 3;
const LONGEST_WAIT = 5;

/** A refusal for going too fast did nothing, so the request is made again after a short wait. */
async function fetchWithRetry(url: string, how?: RequestInit): Promise<Response> {
  for (let tries = 1; ; tries++) {
    const response = await fetch(url, how);
    const seconds = Number(response.headers.get("Retry-After") ?? Infinity);
    if (response.status !== 429 || tries === TRIES || !(seconds <= LONGEST_WAIT)) return response;
    await new Promise((resume) => setTimeout(resume, 1000 * (seconds + Math.random())));
  }
}

/** A proxy answers in its own words, which are no `Fault` even when they are JSON. */
async function faultOf(response: Response): Promise<Fault> {
  const found = await response.json().catch(() => null);
  if (typeof found?.code === "string" && typeof found.message === "string" && found.details) return found;
  const code = { 413: "proxy-too-large", 429: "too-fast" }[response.status] ?? "proxy";
  return { code, message: "", details: { status: String(response.status) } };
}

/** Never throws: a refusal, a lost connection and an answer that `read` cannot take each give a fault. */
export async function send<T>(
  path: string,
  read: (response: Response) => Promise<T>,
  how?: RequestInit,
): Promise<Answer<T>> {
  try {
    const response = await fetchWithRetry(`/api/${path}`, how);
    return response.ok ? { value: await read(response) } : { fault: await faultOf(response) };
  } catch {
    return { fault: OFFLINE };
  }
}

/** A GET, or with a body a POST: of a file as it is, and of anything else as JSON. */
export function request<T>(path: string, body?: unknown, method?: Method): Promise<Answer<T>> {
  return send<T>(path, async (response) => (response.status === 204 ? null : response.json()), {
    method: method ?? (body === undefined ? "GET" : "POST"),
    body: body instanceof File ? body : JSON.stringify(body),
  });
}

/** The same, telling the user if it fails. */
export async function requestOrToast<T>(path: string, body?: unknown): Promise<T | undefined> {
  const { value, fault } = await request<T>(path, body);
  if (fault) showToast(faultText(fault));
  return value;
}

/** Whether the change was made. If not, the user is told why. */
export async function change(method: Method, path: string, body?: unknown): Promise<boolean> {
  const { fault } = await request(path, body, method);
  if (fault) showToast(faultText(fault));
  return !fault;
}
