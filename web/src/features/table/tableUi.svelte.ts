// What the user has done on the table's screen. It outlasts a visit to the replayer.
import { createContext } from "svelte";
import { watchAllInOdds } from "../../live/allInOdds.svelte";
import type { LiveTable } from "../../live/liveTable";
import { OwnCardSelection } from "../../game/cardSelection.svelte";
import { LiveDraft } from "./rows/liveDraft.svelte";

export class TableUi {
  readonly selection: OwnCardSelection;
  readonly draft: LiveDraft;
  readonly allIn: ReturnType<typeof watchAllInOdds>;
  /** The key of the last chat message that I have seen. */
  chatRead = $state(-1);
  /** Whether the sheet that meets a new arrival has been shown. */
  greeted = false;

  constructor({ model, client }: LiveTable) {
    this.draft = new LiveDraft(model, client);
    this.selection = new OwnCardSelection(model);
    this.allIn = watchAllInOdds(model);
  }
}

export const [useTableUi, provideTableUi] = createContext<TableUi>();
