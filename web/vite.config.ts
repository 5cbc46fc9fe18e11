import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { defineConfig, type Plugin } from "vite";

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string }>;
}

/** One file per icon, since a pack may name any of them and the whole set is megabytes. */
function gameIcons(): Plugin {
  return {
    name: "game-icons",
    generateBundle() {
      const path = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
      const { width, height, icons }: IconSet = JSON.parse(readFileSync(path, "utf8"));
      for (const [name, { body }] of Object.entries(icons)) {
        const source = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`;
        this.emitFile({ type: "asset", fileName: `icons/${name}.svg`, source });
      }
      const names = JSON.stringify(Object.keys(icons));
      this.emitFile({ type: "asset", fileName: "icons/names.json", source: names });
    },
  };
}

export default defineConfig({
  plugins: [gameIcons()],
  logLevel: "warn",
  build: {
    outDir: "../src/doorkick/server/static",
    emptyOutDir: true,
    rolldownOptions: { checks: { bundlerTimings: false } },
    reportCompressedSize: false,
    // A strict Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
  },
});
