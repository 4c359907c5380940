<!-- Opened from the home screen, the room has no address bar, and a messenger's links may lead to the browser. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { go } from "../../lib/router.svelte";
  import { showToast } from "../../lib/toast.svelte";

  let pasted = $state("");

  function follow(event: SubmitEvent): void {
    event.preventDefault();
    const path = /\/([tcm]\/[\w/-]+(#[\w-]+)?|(device|owner|invited)#[\w/-]+)/.exec(pasted)?.[0];
    if (path) go(path);
    else showToast(t("foreign-link"));
  }
</script>

<form class="row" onsubmit={follow}>
  <input
    required
    inputmode="url"
    aria-label={t("paste-link")}
    placeholder={t("paste-link")}
    bind:value={pasted}
  />
  <button class="button fixed">{t("follow-link")}</button>
</form>
