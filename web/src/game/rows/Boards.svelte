<!-- Everyone else's rows, and below or beside them mine. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import type { View } from "../../protocol";
  import NamePlate from "../NamePlate.svelte";
  import type { DealtOccupant } from "../scene";
  import Board from "./Board.svelte";
  import type { RowEditor } from "./rowEditor";
  import { fitBoards, fitRows } from "./sizes";

  interface Props {
    view: View;
    /** The first is shown at the bottom. */
    dealt: DealtOccupant[];
    sideways: boolean;
    editor?: RowEditor;
  }
  const { view, dealt, sideways, editor }: Props = $props();

  const room = $state({ width: 0, height: 0 });
  const ownRoom = $state({ width: 0, height: 0 });

  const [first, ...others] = $derived(dealt);
  const places = $derived(view.rows.map((row) => row.size));
  const count = $derived(others.length + (view.house ? 1 : 0));
  const size = $derived(fitBoards(count, places, room.width, room.height));
  const ownSize = $derived(fitRows(places, ownRoom.width - (sideways ? 16 : 36), ownRoom.height - 4, 74));
</script>

<div
  class={["boards", { fantasy: view.seat !== null && first.view.fantasyland, sideways, crowded: count > 3 }]}
>
  <div class="others" bind:clientWidth={room.width} bind:clientHeight={room.height}>
    <div class="grid" style:--columns={size.columns}>
      {#if view.house}
        <section aria-label={t("the-house")}>
          <b class={["house", { slim: size.slim }]}>{t("the-house")}</b>
          <Board {view} seat={null} bottom={first.seat} {size} />
        </section>
      {/if}
      {#each others as who (who.player)}
        <section aria-label={who.name}>
          <NamePlate {who} slim={size.slim} />
          <Board {view} seat={who.seat} bottom={first.seat} {size} />
        </section>
      {/each}
    </div>
  </div>
  <div class="own" bind:clientWidth={ownRoom.width} bind:clientHeight={ownRoom.height}>
    <section aria-label={first.name}>
      <Board {view} seat={first.seat} bottom={first.seat} size={ownSize} {editor} />
    </section>
  </div>
</div>

<style>
  .boards {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
    margin: 2px 0;
    padding: 7px 3px 4px;
    border-radius: 18px;
    background: radial-gradient(ellipse at 50% 60%, var(--cloth));
    box-shadow: var(--rim);
    user-select: none;
  }
  .fantasy {
    background: radial-gradient(ellipse at 50% 60%, var(--fantasy-cloth));
  }
  .others,
  .own {
    position: relative;
    flex: 46;
  }
  .own {
    flex: 54;
  }
  .boards:not(.sideways) .others::after {
    content: "";
    position: absolute;
    inset: auto 8% -4px;
    height: 1px;
    background: linear-gradient(90deg, transparent, var(--hairline), transparent);
  }
  .crowded .others {
    flex: 90;
  }
  .sideways {
    flex-direction: row;
    gap: 0;
  }
  .boards.sideways .others {
    flex: 0 0 max(234px, 50%);
  }
  .grid,
  .own section {
    position: absolute;
    inset: 0;
    justify-content: center;
  }
  .grid {
    display: flex;
    flex-wrap: wrap;
    align-content: space-evenly;
  }
  section {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 4px;
    width: calc(100% / var(--columns, 1) - 0.1px);
  }
  .house {
    width: 112px;
    border-radius: var(--radius-small);
    background: var(--deep-gold);
    box-shadow:
      0 0 0 1px var(--gold),
      var(--shadow);
    color: var(--gold);
    font-size: var(--type-note);
    letter-spacing: 0.1em;
    line-height: 36px;
    text-align: center;
    text-transform: uppercase;
  }
  .slim {
    font-size: var(--type-tiny);
    line-height: 18px;
  }
  @media (min-width: 700px) and (min-height: 560px) {
    .boards {
      margin: 10px 28px 16px;
      padding: 14px 30px 8px;
      border-radius: 90px;
      box-shadow: var(--rail);
    }
    .others {
      flex: 50;
    }
  }
</style>
