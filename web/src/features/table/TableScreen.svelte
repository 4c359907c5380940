<!-- The table's screen: header, table, my controls, and on a wide screen the chat beside them. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { provideScene } from "../../game/scene";
  import { liveScene } from "../../live/liveScene";
  import { useLiveTable } from "../../live/liveTable";
  import Chat from "../chat/Chat.svelte";
  import Banners from "./Banners.svelte";
  import ControlPanel from "./controls/ControlPanel.svelte";
  import Header from "./Header.svelte";
  import HostRequests from "./HostRequests.svelte";
  import { keepFocus } from "./keepFocus";
  import LiveFelt from "./LiveFelt.svelte";
  import LiveRowsTable from "./rows/LiveRowsTable.svelte";
  import TableSheets from "./sheets/TableSheets.svelte";
  import { useTableUi } from "./tableUi.svelte";

  const live = useLiveTable();
  const { model } = live;
  provideScene(liveScene(live, useTableUi().selection));
  const wide = new MediaQuery("(min-width: 1100px) and (min-height: 560px)");
</script>

<div
  class="table-screen"
  data-stage={model.table.stage}
  data-hand={model.hand?.number}
  data-game={model.view?.game}
  {@attach keepFocus}
>
  <div class="play">
    <Header chatButton={!wide.current} />
    {#if model.table.settings.slow}
      <div class="slow">
        {#await import("./slow/SlowMatch.svelte") then { default: SlowMatch }}<SlowMatch />{/await}
      </div>
    {/if}
    <HostRequests />
    <main>
      {#if model.view?.rows.length}
        <LiveRowsTable />
      {:else}
        <LiveFelt />
        <ControlPanel />
      {/if}
      <Banners />
    </main>
  </div>
  {#if wide.current}<aside><Chat /></aside>{/if}
</div>
<TableSheets />

<style>
  .table-screen {
    position: fixed;
    inset: 0;
    display: flex;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    overflow: hidden;
    background: radial-gradient(ellipse at 45% 40%, var(--panel), var(--night) 75%);
  }
  .play,
  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .slow {
    display: grid;
    gap: var(--space-2);
    min-height: 44px;
    padding: 0 var(--space-3) var(--space-2);
  }
  aside {
    display: grid;
    flex: none;
    width: 320px;
    padding: var(--space-5);
    background: var(--panel);
  }
  @media (max-height: 500px) and (min-width: 560px) {
    main {
      flex-direction: row;
    }
  }
</style>
