// A hand history that was dropped on the page, or chosen as a file.
import { go } from "../../lib/router.svelte";

export const openedFile = $state<{ file?: File }>({});

export function openFile(file: File | undefined): void {
  if (!file) return;
  openedFile.file = file;
  go("/replay", location.pathname === "/replay");
}

export function acceptDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") openFile(event.dataTransfer.files[0]);
}
