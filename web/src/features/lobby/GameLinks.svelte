<!-- Every game, as a way to its rules. -->
<script lang="ts">
  import { FAMILIES, gamesOf } from "../../lib/catalogue";
  import { t } from "../../lib/i18n.svelte";
  import { gameName } from "../../lib/text";
</script>

<section class="stack">
  <h2>{t("all-the-games")}</h2>
  {#each FAMILIES as family (family)}
    <div>
      <h3>{t(`family-${family}`)}</h3>
      <ul class="row wrap">
        {#each gamesOf(family) as { id } (id)}
          <li><a class="button small" href="/rules/{id}">{gameName(id)}</a></li>
        {/each}
      </ul>
    </div>
  {/each}
</section>

<style>
  section {
    margin-top: var(--space-5);
  }
  div {
    display: grid;
    align-items: baseline;
    gap: var(--space-4);
  }
  ul {
    gap: var(--space-3);
  }
  li a {
    background: var(--panel);
    font-weight: 500;
  }
  @media (min-width: 700px) {
    div {
      grid-template-columns: 180px 1fr;
    }
  }
</style>
