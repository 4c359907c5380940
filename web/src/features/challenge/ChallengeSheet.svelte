<!-- The terms of a slow match, and the people who can be challenged to it with one tap. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { oneAtATime } from "../../lib/oneAtATime";
  import { prefs } from "../../lib/prefs.svelte";
  import { Resource } from "../../lib/resource.svelte";
  import { isolated } from "../../lib/text";
  import type { Friend, MyClub } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Field from "../../ui/Field.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Loaded from "../../ui/Loaded.svelte";
  import NumberField from "../../ui/NumberField.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import Switch from "../../ui/Switch.svelte";
  import GameSelect from "../settings/GameSelect.svelte";
  import MoveTimeSelect from "../settings/MoveTimeSelect.svelte";
  import { mostSeats } from "../settings/presets";
  import { challenge } from "./challenge";

  const { clubs, onclose }: { clubs: MyClub[]; onclose: () => void } = $props();

  const friends = new Resource<Friend[]>(() => "friends");
  const mostOpponents = $derived(mostSeats(prefs.challenge.game) - 1);
  let several = $state(false);
  let picked = $state.raw<Friend[]>([]);
  const isPicked = (friend: Friend): boolean => picked.some(({ id }) => id === friend.id);

  /** It is a club's match only if all of them are in that club. */
  const send = oneAtATime((opponents: Friend[]) => {
    const { club } = opponents[0];
    const ids = opponents.map(({ id }) => id);
    return challenge(ids, opponents.every((one) => one.club === club) ? club : null);
  });

  function tap(friend: Friend): void {
    if (!several) send([friend]);
    else picked = isPicked(friend) ? picked.filter(({ id }) => id !== friend.id) : [...picked, friend];
  }
</script>

<Sheet top title={t("challenge-friend")} {onclose}>
  <Field label={t("setting-game")}>
    <GameSelect label={t("setting-game")} mixes="named" bind:value={prefs.challenge.game} />
  </Field>
  <div class="terms">
    <MoveTimeSelect bind:seconds={prefs.challenge.seconds} />
    <NumberField
      label={t("setting-hands")}
      empty={t("no-end")}
      most={10000}
      bind:value={prefs.challenge.hands}
    />
  </div>
  <Loaded from={friends}>
    {#snippet children(all)}
      {#if all.length > 1}<Switch label={t("challenge-several")} bind:checked={several} />{/if}
      {#if !all.length}<p class="quiet">{t("no-friends")}</p>{/if}
      <ul>
        {#each all as friend (friend.id)}
          {const club = $derived(clubs.find(({ id }) => id === friend.club))}
          <li>
            <button
              class="button"
              aria-pressed={several ? isPicked(friend) : undefined}
              disabled={several && !isPicked(friend) && picked.length >= mostOpponents}
              onclick={() => tap(friend)}
            >
              <Avatar who={friend} size={32} />
              <b class="grow one-line">{isolated(friend.name)}</b>
              {#if club}<span class="quiet one-line">{isolated(club.name)}</span>{/if}
              {#if !several}<Icon name="send" size="18px" />{/if}
            </button>
          </li>
        {/each}
      </ul>
      {#if several}
        <button class="button primary send" disabled={!picked.length} onclick={() => send(picked)}>
          {t("challenge")}
        </button>
      {/if}
      <a class="button small" href="/new/slow"><Icon name="link" size="18px" />{t("challenge-by-link")}</a>
    {/snippet}
  </Loaded>
</Sheet>

<style>
  .terms {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-4);
    align-items: end;
  }
  ul {
    display: grid;
    gap: var(--space-3);
  }
  li button {
    width: 100%;
    padding: var(--space-3) var(--space-5) var(--space-3) var(--space-4);
    text-align: left;
  }
  span {
    max-width: 40%;
    font-weight: 400;
  }
  .send {
    position: sticky;
    bottom: 0;
  }
</style>
