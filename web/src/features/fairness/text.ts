import { featureMessages } from "../../lib/i18n.svelte";

export const { t } = featureMessages(
  import.meta.glob<string>("./messages/*/*.ftl", { query: "?raw", import: "default", eager: true }),
);
