// The parts of an open table, as its components get them.
import { createContext } from "svelte";
import { TableClient } from "./tableClient.svelte";
import { TableLog } from "./tableLog.svelte";
import { TableModel } from "./tableModel.svelte";
import { UpdateQueue } from "./updateQueue";

export interface LiveTable {
  model: TableModel;
  log: TableLog;
  client: TableClient;
}

/** It stays connected until `client.close()`. */
export function connectToTable(id: string): LiveTable {
  const model = new TableModel();
  const log = new TableLog(model);
  return { model, log, client: new TableClient(id, model, new UpdateQueue(model, log)) };
}

export const [useLiveTable, provideLiveTable] = createContext<LiveTable>();
