import { send, type Answer } from "./api";
import { prefs } from "./prefs.svelte";

export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Fetched, not linked, so that a refusal is a message and not a saved file. Gives the answer's headers. */
export function download(path: string): Promise<Answer<Headers>> {
  return send(path, async (response) => {
    const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
    if (!name) throw new Error("a page came in place of the file, as from a Wi-Fi login");
    saveFile(name, await response.blob());
    return response.headers;
  });
}

/** Where the comma is the decimal mark, a spreadsheet parts cells at semicolons. */
export function csvQuery(): string {
  return `language=${prefs.language}&separator=${prefs.language === "ru" ? "%3B" : ","}`;
}
