import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [svelte()],
  build: {
    outDir: "../src/vabank/server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // The page carries others' code and a font, whose licences ask to go with them.
    // Fluent's package has no text of its Apache licence, so that one is in public/.
    license: { fileName: "licenses.txt" },
    rolldownOptions: {
      input: { index: "index.html", sw: "src/serviceWorker.ts" },
      // A service worker keeps its address from build to build, and serves only the folder that it is in.
      output: { entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js") },
    },
    target: ["es2022", "safari15.4"],
  },
  // `npm run dev` beside `vabank serve`.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true, changeOrigin: false } } },
});
