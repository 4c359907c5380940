// Hand histories that were dropped on the page, or chosen as files.
import { go } from "../../lib/router.svelte";

export interface FileToKeep {
  file: File;
  encoding?: string;
}

export const openedFile = $state<{ file?: File; toKeep: FileToKeep[] }>({ toKeep: [] });

export function openFile(file: File | undefined): void {
  if (!file) return;
  openedFile.file = file;
  go("/replay", location.pathname === "/replay");
}

/** Adds them to the person's own hands. */
export function keepFiles(files: Iterable<File>, encoding?: string): void {
  openedFile.toKeep.push(...Array.from(files, (file) => ({ file, encoding })));
  go("/hands", location.pathname === "/hands");
}

export function acceptDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type !== "drop") return;
  const { files } = event.dataTransfer;
  if (files.length > 1 || location.pathname.startsWith("/hands")) keepFiles(files);
  else openFile(files[0]);
}
