<script lang="ts">
  import { loadLanguage, t } from "../../lib/i18n.svelte";
  import { prefs } from "../../lib/prefs.svelte";
  import Cards from "../../ui/cards/Cards.svelte";
  import Collapsible from "../../ui/Collapsible.svelte";
  import RadioGroup from "../../ui/RadioGroup.svelte";
  import Switch from "../../ui/Switch.svelte";
  import HotkeyList from "./HotkeyList.svelte";
</script>

<RadioGroup
  label={t("language")}
  options={["en", "ru"] as const}
  text={(language) => t(language === prefs.language ? "this-language" : "other-language")}
  bind:value={() => prefs.language, loadLanguage}
/>
<Switch label={t("pref-four-colours")} bind:checked={prefs.fourColours} />
<Cards cards={["As", "Kh", "Qd", "Jc"]} width="36px" />
<Switch label={t("pref-sound")} bind:checked={prefs.sound} />
<Switch label={t("pref-muck")} bind:checked={prefs.muckLosers} />
<Switch label={t("pref-hotkeys")} bind:checked={prefs.hotkeys} />
<Collapsible title={t("keys")}><HotkeyList /></Collapsible>
