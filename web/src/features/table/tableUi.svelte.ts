// What the user has done on the table's screen. It outlasts a visit to the replayer, and the server knows none of it.
import { createContext } from "svelte";
import type { TableModel } from "../../live/tableModel.svelte";
import { OwnCardSelection } from "./cardSelection.svelte";

export class TableUi {
  readonly selection: OwnCardSelection;
  /** The key of the last chat message that I have seen. */
  chatRead = $state(-1);
  /** Whether the sheet that meets a new arrival has been shown. */
  greeted = false;

  constructor(model: TableModel) {
    this.selection = new OwnCardSelection(model);
  }
}

export const [useTableUi, provideTableUi] = createContext<TableUi>();
