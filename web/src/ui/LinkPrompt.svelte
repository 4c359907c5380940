<!-- Where a link with a code leads. It asks first, so that a messenger's preview cannot use the link up. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { oneAtATime } from "../lib/oneAtATime";
  import { route, takeSecret } from "../lib/router.svelte";
  import { faultText } from "../lib/toast.svelte";
  import type { Fault } from "../protocol";
  import Hero from "./Hero.svelte";

  interface Props {
    question: string;
    action: string;
    /** Leaves the page, unless it gives a fault. */
    follow: (code: string) => Promise<Fault | undefined>;
  }
  const { question, action, follow }: Props = $props();

  let code = $state(takeSecret());
  let fault = $state<Fault>();

  // Another link that is opened in the same tab changes only the hash.
  $effect(() => {
    if (route.hash) [code, fault, route.hash] = [takeSecret(), undefined, ""];
  });
</script>

<Hero cards={["??", "??"]}>
  {#if code}
    <p>{question}</p>
    <button class="button primary" onclick={oneAtATime(async () => (fault = await follow(code)))}>
      {action}
    </button>
  {:else}
    <p>{t("link-incomplete")}</p>
  {/if}
</Hero>
{#if fault}<p class="bad" role="alert">{faultText(fault)}</p>{/if}
