<!-- The table's screen: header, table, my controls, and on a wide screen the chat beside them. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import RowsTable from "../../game/rows/RowsTable.svelte";
  import Banners from "./Banners.svelte";
  import ControlPanel from "./controls/ControlPanel.svelte";
  import Felt from "../../game/felt/Felt.svelte";
  import { keepFocus } from "./keepFocus";
  import Header from "./Header.svelte";
  import Chat from "../chat/Chat.svelte";
  import HostRequests from "./HostRequests.svelte";
  import TableSheets from "./sheets/TableSheets.svelte";
  import { useSession } from "../../live/session.svelte";

  const session = useSession();
  const wide = new MediaQuery("(min-width: 1100px) and (min-height: 560px)");
</script>

<div class="table-screen" data-hand={session.hand?.number} data-game={session.view?.game} {@attach keepFocus}>
  <div class="play">
    <Header chatButton={!wide.current} />
    <HostRequests />
    <main>
      {#if session.view?.rows.length}
        <RowsTable />
      {:else}
        <Felt />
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
  aside {
    display: grid;
    flex: none;
    width: 320px;
    padding: 12px;
    background: var(--panel);
  }
  @media (max-height: 500px) and (min-width: 560px) {
    main {
      flex-direction: row;
    }
  }
</style>
