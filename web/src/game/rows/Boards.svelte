<!-- Everyone else's rows, and below or beside them mine. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { t } from "../../lib/i18n.svelte";
  import type { View } from "../../protocol";
  import NamePlate from "../NamePlate.svelte";
  import { useScene, type DealtOccupant } from "../scene";
  import SpeechBubble from "../SpeechBubble.svelte";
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

  const scene = useScene();
  const desktop = new MediaQuery("(min-width: 1000px)");
  /** A desktop has the width for all the boards side by side. */
  const inLine = $derived(desktop.current && !sideways);
  const room = $state({ width: 0, height: 0 });
  const ownRoom = $state({ width: 0, height: 0 });

  const [first, ...others] = $derived(dealt);
  const places = $derived(view.rows.map((row) => row.size));
  const count = $derived(others.length + (view.house ? 1 : 0));
  const size = $derived(fitBoards(count, places, room.width, room.height));
  const ownSize = $derived(fitRows(places, ownRoom.width - (sideways ? 16 : 36), ownRoom.height - 4, 84));
</script>

<div
  class={[
    "boards dark",
    {
      fantasy: view.seat !== null && first.view.fantasyland,
      sideways: sideways || inLine,
      inLine,
      crowded: count > 3,
    },
  ]}
  style:--others={Math.min(3, count)}
  data-text={scene.tableName}
>
  <div class="others" bind:clientWidth={room.width} bind:clientHeight={room.height}>
    <div class={["grid", { close: size.slim }]} style:--columns={size.columns}>
      {#if view.house}
        <section aria-label={t("the-house")}>
          <b class={["house", { slim: size.slim }]}>{t("the-house")}</b>
          <Board {view} seat={null} bottom={first.seat} {size} />
        </section>
      {/if}
      {#each others as who (who.player)}
        <section aria-label={who.name}>
          <div class="who"><NamePlate {who} slim={size.slim} /><SpeechBubble {who} /></div>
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
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 0;
    margin: var(--space-1) 0;
    padding: var(--space-3) var(--space-1) var(--space-2);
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
  .crowded.sideways:not(.inLine) {
    padding-block: 0;
  }
  .boards.sideways .others {
    flex: 0 0 max(234px, 50%);
  }
  .boards.inLine .others {
    flex: var(--others);
  }
  .inLine .own {
    flex: 1.5;
  }
  .inLine::before {
    content: attr(data-text);
    position: absolute;
    inset: auto 0 10px;
    color: var(--watermark);
    font-weight: 800;
    text-align: center;
  }
  .who {
    position: relative;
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
    gap: var(--space-2);
    width: calc(100% / var(--columns, 1) - 0.1px);
  }
  .close section {
    gap: 1px;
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
      margin: var(--space-4) var(--space-8) var(--space-6);
      padding: var(--space-5) var(--space-8) var(--space-4);
      border-radius: 90px;
      box-shadow: var(--rail);
    }
    .others {
      flex: 50;
    }
  }
</style>
