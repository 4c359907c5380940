import { mount } from "svelte";
import App from "./App.svelte";
import { requestOrToast } from "./lib/api";
import { loadCatalogue } from "./lib/catalogue";
import { loadLanguage } from "./lib/i18n.svelte";
import { registerServiceWorker } from "./lib/notifications";
import { prefs } from "./lib/prefs.svelte";
import { guardTaps } from "./lib/tapGuard";
import { applyTheme } from "./lib/theme";
import "@fontsource-variable/manrope";
import "./style.css";

const JUST_LOADED_MS = 10_000;

// A part that is loaded on demand is gone once the room is upgraded, and a browser does not ask for one twice.
addEventListener("vite:preloadError", async () => {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const triedThat = visit?.type === "reload" && performance.now() < JUST_LOADED_MS;
  if (!triedThat && (await requestOrToast("games"))) location.reload();
});

applyTheme();
guardTaps();
registerServiceWorker();
void Promise.all([loadLanguage(prefs.language), loadCatalogue()]).then(() =>
  mount(App, { target: document.body }),
);
