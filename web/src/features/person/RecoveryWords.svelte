<!-- Offers recovery words to one who has none. The room keeps only their hash, so they are shown once. -->
<script lang="ts">
  import { requestOrToast } from "../../lib/api";
  import { askFirst } from "../../lib/confirmation.svelte";
  import { t } from "../../lib/i18n.svelte";
  import { oneAtATime } from "../../lib/oneAtATime";
  import { prefs } from "../../lib/prefs.svelte";
  import { Resource } from "../../lib/resource.svelte";
  import type { DeviceLink, PersonInfo } from "../../protocol";
  import CopyField from "../../ui/CopyField.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Sheet from "../../ui/Sheet.svelte";

  /** `why` says what would be lost with this browser. With `renew`, one who has words can replace them. */
  const { why, renew = false }: { why: string; renew?: boolean } = $props();

  const me = new Resource<PersonInfo>(() => "me");
  let words = $state<string>();

  const makeWords = oneAtATime(async () => {
    words = (await requestOrToast<DeviceLink>("me/recovery", { language: prefs.language }))?.code;
    await me.reload();
  });
</script>

{#if me.value && !me.value.has_recovery}
  <div class="panel notice stack">
    <p class="quiet">{why}</p>
    <button class="button small" onclick={() => makeWords()}>
      <Icon name="key" size="18px" />{t("get-words")}
    </button>
  </div>
{:else if me.value && renew}
  <p class="quiet">{t("has-words")}</p>
  <button class="button" onclick={() => askFirst(t("new-words"), t("new-words-question"), makeWords)}>
    <Icon name="key" />{t("new-words")}
  </button>
{/if}

{#if words}
  <Sheet title={t("recovery-words")} onclose={() => (words = undefined)}>
    <p class="words">{words}</p>
    <p class="quiet">{t("words-hint")}</p>
    <CopyField text={words} label={t("recovery-words")} />
    <button class="button primary" onclick={() => (words = undefined)}>{t("words-saved")}</button>
  </Sheet>
{/if}

<style>
  .notice {
    gap: var(--space-4);
  }
  .words {
    padding: var(--space-6) var(--space-5);
    border-radius: var(--radius);
    background: radial-gradient(ellipse at top, var(--felt), var(--felt-edge));
    font-size: var(--type-headline);
    font-weight: 800;
    text-align: center;
    text-wrap: balance;
    word-spacing: 0.3em;
  }
</style>
