import type { Lobby } from "../protocol";
import { request } from "./api";

/** The room may have a public address, and a link to `localhost` would be of no use to a friend. */
async function roomAddress(): Promise<string> {
  return (await request<Lobby>("lobby")).value?.address ?? location.origin;
}

export async function linkTo(path: string): Promise<string> {
  return (await roomAddress()) + path;
}
