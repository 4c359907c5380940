<script lang="ts">
  import { loadLanguage } from "../../lib/i18n.svelte";
  import { prefs } from "../../lib/prefs.svelte";
  import Card from "../../ui/cards/Card.svelte";
  import Cards from "../../ui/cards/Cards.svelte";
  import Collapsible from "../../ui/Collapsible.svelte";
  import RadioGroup from "../../ui/RadioGroup.svelte";
  import Switch from "../../ui/Switch.svelte";
  import BetSizes from "./BetSizes.svelte";
  import HotkeyList from "./HotkeyList.svelte";
  import Swatches from "./Swatches.svelte";
  import { t } from "./text";
</script>

<RadioGroup
  label={t("language")}
  options={["en", "ru"] as const}
  text={(language) => t(language === prefs.language ? "this-language" : "other-language")}
  bind:value={() => prefs.language, loadLanguage}
/>
<RadioGroup
  label={t("pref-theme")}
  options={["dark", "light", "auto"] as const}
  text={(theme) => t(`theme-${theme}`)}
  bind:value={prefs.theme}
/>
<Swatches name="felt" options={["green", "blue", "wine", "slate"]} bind:value={prefs.felt}><i></i></Swatches>
<Swatches name="back" options={["red", "blue", "green", "black"]} bind:value={prefs.cardBack}>
  <Card card="??" />
</Swatches>
<Switch label={t("pref-four-colours")} bind:checked={prefs.fourColours} />
<Cards cards={["As", "Kh", "Qd", "Jc"]} width="48px" />
<Switch label={t("pref-big-blinds")} bind:checked={prefs.inBigBlinds} />
<Switch label={t("pref-bubbles")} bind:checked={prefs.bubbles} />
<Switch label={t("reactions")} bind:checked={prefs.reactions} />
<Switch label={t("pref-sound")} bind:checked={prefs.sound} />
<Switch label={t("pref-muck")} bind:checked={prefs.muckLosers} />
<Switch label={t("pref-hotkeys")} bind:checked={prefs.hotkeys} />
<Collapsible title={t("pref-sizes")}><BetSizes /></Collapsible>
<Collapsible title={t("keys")}><HotkeyList /></Collapsible>

<style>
  i {
    width: 32px;
    height: 32px;
    border-radius: 50%;
    background: radial-gradient(var(--felt-middle), var(--felt-edge));
  }
</style>
