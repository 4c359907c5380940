<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import type { Ledger, PlayerInfo } from "../../protocol";
  import { colourOf } from "../../ui/colours";
  import LineGraph from "../../ui/LineGraph.svelte";

  const { ledger, players }: { ledger: Ledger; players: PlayerInfo[] } = $props();
</script>

<LineGraph
  label={t("graph")}
  steps={ledger.hands}
  curves={ledger.curves.map(({ player, net }) => ({
    colour: colourOf(players[player].look.colour),
    values: net,
  }))}
  caption={t("hands-played", { count: ledger.hands.at(-1) ?? 0 })}
/>
