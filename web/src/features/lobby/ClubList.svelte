<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { isolated } from "../../lib/text";
  import type { MyClub } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";

  const { clubs }: { clubs: MyClub[] } = $props();
</script>

{#if clubs.length}
  <section class="stack">
    <h2>{t("my-clubs")}</h2>
    <ul class="tiles">
      {#each clubs as { id, name, status, playing } (id)}
        <li>
          <a class="row panel" href="/c/{id}">
            <Icon name="cup" />
            <div class="grow">
              <p class="one-line"><b>{isolated(name)}</b></p>
              {#if status !== "active"}<p class="quiet">{t(`my-club-${status}`)}</p>{/if}
            </div>
            {#if playing}<span class="good fixed">{t("club-tables", { count: playing })}</span>{/if}
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  a :global(svg) {
    color: var(--gold);
  }
  span {
    font-size: var(--type-label);
  }
</style>
