// What the user has done on the table's screen. It outlasts a visit to the replayer.
import { createContext } from "svelte";
import type { LiveTable } from "../../live/liveTable";
import { OwnCardSelection } from "./cardSelection.svelte";
import { Draft } from "./rows/draft.svelte";

export class TableUi {
  readonly selection: OwnCardSelection;
  readonly draft: Draft;
  /** The key of the last chat message that I have seen. */
  chatRead = $state(-1);
  /** Whether the sheet that meets a new arrival has been shown. */
  greeted = false;

  constructor({ model, client }: LiveTable) {
    this.draft = new Draft(model, client);
    this.selection = new OwnCardSelection(model);
  }
}

export const [useTableUi, provideTableUi] = createContext<TableUi>();
