<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import { amount, legName, parseLeg } from "../../../lib/text";
  import type { Action } from "../../../lib/types";
  import type { ChoosePrompt } from "../../../protocol";
  import ActionButton from "../../../game/controls/ActionButton.svelte";
  import BetSizer from "../../../game/controls/BetSizer.svelte";
  import { promptText } from "./promptText";

  const { prompt, act }: { prompt: ChoosePrompt; act: (action: Action) => void } = $props();

  const [least, most] = $derived(prompt.between ?? [0, 0]);
  let stake = $derived(least);
  const choose = (option: number | string): void => act({ kind: "choose", option });
</script>

{#if prompt.between}
  {#if least < most}
    <BetSizer
      bind:value={stake}
      {least}
      {most}
      round={least}
      sizes={[1, 2, 5, 10].map((times) => [times > 1 ? `×${times}` : t("size-least"), least * times])}
      allIn
      confirm={(size) => `${t("do-stake")} ${amount(size)}`}
      ontyped={choose}
    />
  {/if}
  <div class="row">
    <ActionButton
      label={t("do-stake")}
      detail={amount(stake)}
      key="C"
      tone="primary"
      onclick={() => choose(stake)}
    />
  </div>
{:else if prompt.about === "game"}
  <p>{promptText(prompt)}</p>
  <div class="row wrap games">
    {#each prompt.options as option (option)}
      <button class="button small grow" onclick={() => choose(option)}>{legName(parseLeg(option))}</button>
    {/each}
  </div>
{:else}
  <p>{promptText(prompt)}</p>
  <div class="row">
    <ActionButton label={t("run-once")} key="1" onclick={() => choose("once")} />
    <ActionButton label={t("run-twice")} key="2" tone="primary" onclick={() => choose("twice")} />
  </div>
{/if}

<style>
  p {
    font-size: var(--type-label);
    text-align: center;
  }
  .games {
    gap: var(--space-2);
    max-height: 55dvh;
    padding: var(--space-2);
    overflow-y: auto;
  }
  .games button {
    flex-basis: 45%;
    padding-inline: var(--space-3);
    font-size: var(--type-note);
  }
  @media (max-height: 500px) {
    .games {
      max-height: calc(100dvh - 90px);
    }
  }
</style>
