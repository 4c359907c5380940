<!-- What a slow match adds to the table's screen. -->
<script lang="ts">
  import { useLiveTable } from "../../../live/liveTable";
  import PushOffer from "../../push/PushOffer.svelte";
  import { CatchUp } from "./catchUp.svelte";
  import CatchUpSheet from "./CatchUpSheet.svelte";
  import MatchBar from "./MatchBar.svelte";

  const live = useLiveTable();
  const { model } = live;
  const catchUp = new CatchUp(live);
  const plays = $derived(
    model.player?.chair != null && !model.player.invited && model.table.stage !== "over",
  );
</script>

<MatchBar {catchUp} />
{#if plays}<PushOffer about="turn" />{/if}
{#if catchUp.since}<CatchUpSheet {catchUp} since={catchUp.since} />{/if}
