import { mount } from "svelte";
import App from "./App.svelte";
import { loadCatalogue } from "./lib/catalogue";
import { loadLanguage } from "./lib/i18n.svelte";
import { prefs } from "./lib/prefs.svelte";
import "@fontsource-variable/manrope";
import "./style.css";

void Promise.all([loadLanguage(prefs.language), loadCatalogue()]).then(() =>
  mount(App, { target: document.body }),
);
