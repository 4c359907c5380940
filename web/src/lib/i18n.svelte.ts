import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { prefs, type Language } from "./prefs.svelte";

export type Args = Record<string, FluentVariable>;

const SOURCES = { en: () => import("../messages/en"), ru: () => import("../messages/ru") };

let bundle = $state.raw(new FluentBundle("en"));

function makeBundle(language: Language, files: string[]): FluentBundle {
  // Names that need isolating get it in `nameOf`; marks around every number would only get in the way.
  const made = new FluentBundle(language, { useIsolating: false });
  for (const file of files) made.addResource(new FluentResource(file));
  return made;
}

export async function loadLanguage(language: Language): Promise<void> {
  bundle = makeBundle(language, (await SOURCES[language]()).default);
  prefs.language = document.documentElement.lang = language;
}

/** The text of `id` or `id.attribute` in a bundle, if it has one. */
function lookUp(messages: FluentBundle, key: string, args?: Args): string | undefined {
  const [id, attribute] = key.split(".");
  const message = messages.getMessage(id);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  if (!pattern) return undefined;
  const errors: Error[] = [];
  const text = messages.formatPattern(pattern, args, errors);
  for (const error of errors) console.error(`message ${key}: ${error.message}`);
  return text;
}

export function maybe(key: string, args?: Args): string | undefined {
  return lookUp(bundle, key, args);
}

export function t(key: string, args?: Args): string {
  const text = maybe(key, args);
  if (text === undefined) console.error(`no message ${key}`);
  return text ?? key;
}

/**
 * For a feature that is loaded on demand, and brings its own messages: `files` is an eager, raw
 * `import.meta.glob` of its `messages/LANGUAGE/` folders. Its `t` also finds the shared messages.
 */
export function featureMessages(files: Record<string, string>): { t: typeof t; maybe: typeof maybe } {
  const bundleOf = (language: Language): FluentBundle =>
    makeBundle(
      language,
      Object.keys(files)
        .filter((path) => path.includes(`/${language}/`))
        .map((path) => files[path]),
    );
  const bundles = { en: bundleOf("en"), ru: bundleOf("ru") };
  const own: typeof maybe = (key, args) => lookUp(bundles[prefs.language], key, args);
  return { maybe: own, t: (key, args) => own(key, args) ?? t(key, args) };
}
