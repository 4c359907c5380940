<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import Icon from "../ui/Icon.svelte";
  import { openFile } from "./opened.svelte";
</script>

<label class="button grow">
  <Icon name="play" />{t("open-file")}
  <input class="unseen" type="file" onchange={(event) => openFile(event.currentTarget.files?.[0])} />
</label>

<style>
  label {
    cursor: pointer;
  }
  label:has(:focus-visible) {
    outline: 2px solid #8ecbff;
  }
</style>
