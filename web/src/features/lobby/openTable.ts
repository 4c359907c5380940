import { requestOrToast } from "../../lib/api";
import { go } from "../../lib/router.svelte";
import type { Created, NewTable } from "../../protocol";

export async function openTable(table: Partial<NewTable>): Promise<boolean> {
  const created = await requestOrToast<Created>("tables", table);
  if (created) go(`/t/${created.id}`);
  return Boolean(created);
}
