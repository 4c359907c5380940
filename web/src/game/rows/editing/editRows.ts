import type { RowEditor } from "../rowEditor";
import { CardInput, provideCardInput } from "./cardInput.svelte";
import type { Draft } from "./draft.svelte";
import DropTarget from "./DropTarget.svelte";
import MovableCard from "./MovableCard.svelte";

/** Lets the viewer change the draft, in the components under the one that calls this. */
export function editRows(draft: Draft): RowEditor {
  provideCardInput(new CardInput(draft));
  return { draft, DropTarget, MovableCard };
}
