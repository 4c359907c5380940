<!-- The review of a night: its five costliest decisions, and then its hands. -->
<script lang="ts">
  import { change, request } from "../../lib/api";
  import { askFirst } from "../../lib/confirmation.svelte";
  import { dayAndTime } from "../../lib/dates";
  import { maybe } from "../../lib/i18n.svelte";
  import { go } from "../../lib/router.svelte";
  import { amount, gameName, signed } from "../../lib/text";
  import { faultText } from "../../lib/toast.svelte";
  import type { NightReview } from "../../protocol";
  import Cards from "../../ui/cards/Cards.svelte";
  import Facts from "../../ui/Facts.svelte";
  import Page from "../../ui/Page.svelte";
  import { cents, inMeasure, lostText, measureOf } from "./figures";
  import NightHands from "./NightHands.svelte";
  import Progress from "./Progress.svelte";
  import { t } from "./text";
  import { wasTried } from "./tried";
  import { Work } from "./work.svelte";

  const { id }: { id: string } = $props();

  const work = new Work<NightReview>(
    () => `me/nights/${id}/review`,
    ({ night }) => night.reviewed === night.hands,
  );
  // What is stored shows at once, even while the server warms up.
  let stored = $state.raw<NightReview>();
  $effect(() => void request<NightReview>(`me/nights/${id}`).then(({ value }) => (stored = value)));
  const found = $derived(work.value ?? stored);
  const night = $derived(found?.night);

  async function remove(): Promise<void> {
    if (await change("DELETE", `me/nights/${id}`)) go("/hands", true);
  }
</script>

<Page title={night ? night.name || gameName(night.games[0]) : t("review")} back="/hands">
  {#if night}<p class="quiet">{[dayAndTime(night.at), night.site].filter(Boolean).join(" · ")}</p>{/if}
  {#if work.failed && work.fault}
    <p class="bad" role="alert">{faultText(work.fault)}</p>
  {:else if !found || !night || night.reviewed < night.hands}
    <Progress
      text={night ? t("reviewing", { done: night.reviewed, count: night.hands }) : t("counting")}
      done={night && night.reviewed / night.hands}
      fault={work.fault}
    />
  {:else}
    <Facts
      facts={[
        [t("figure-hands"), amount(night.hands)],
        [t("result"), signed(cents(night.net))],
        [t("mistakes-made"), amount(night.mistakes)],
      ]}
    />
    {#if found.costliest.length}
      <h2>{t("costliest")}</h2>
      <p class="quiet">{t("costliest-note", { lost: lostText(night.lost) })}</p>
      <ol class="stack">
        {#each found.costliest as { key, name, decision, game, street, cards, board, cost }, place (place)}
          {const tried = $derived(wasTried(key, decision))}
          <li>
            <a class="row panel" href="/hands/hand/{key}/{decision}">
              <span class={["count", { tried }]}>{tried ? "✓" : place + 1}</span>
              <span class="grow stack">
                <span class="row wrap">
                  {#each [cards, board].filter((some) => some.length) as some, at (at)}
                    <Cards cards={some} width={some.length > 7 ? "14px" : "26px"} />
                  {/each}
                </span>
                <span class="quiet">
                  {[
                    t("hand-title", { number: name }),
                    gameName(game),
                    measureOf(game) === "big-blinds" && maybe(`street-${street}`),
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </span>
              <span class="fixed stack cost">
                <b class="bad">{inMeasure(-cost, measureOf(game))}</b>
                <span>{t("try-again")}</span>
              </span>
            </a>
          </li>
        {/each}
      </ol>
    {:else}
      <p class="panel">{t("no-mistakes")}</p>
    {/if}
    <NightHands {night} />
    <p class="quiet">{t("review-limits")}</p>
  {/if}
  {#if night?.brought}
    <button
      class="button risky"
      onclick={() => askFirst(t("delete-night"), t("delete-night-question"), remove)}
    >
      {t("delete-night")}
    </button>
  {/if}
</Page>

<style>
  ol {
    gap: var(--space-4);
  }
  a {
    gap: var(--space-5);
    padding-inline: var(--space-5);
  }
  a .stack {
    gap: var(--space-2);
  }
  .wrap {
    gap: var(--space-2) var(--space-4);
  }
  .tried {
    background: var(--quiet);
  }
  .cost {
    text-align: right;
  }
  .cost span {
    color: var(--gold);
    font-size: var(--type-label);
  }
</style>
