import { request } from "../lib/api";
import type { Lobby } from "../protocol";

/** A link made on the server's own machine must name its address on the network, not `localhost`. */
export async function roomAddress(): Promise<string> {
  const local = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].includes(location.hostname);
  return (local && (await request<Lobby>("lobby")).value?.address) || location.origin;
}

export async function tableLink(table: string): Promise<string> {
  return `${await roomAddress()}/t/${table}`;
}
