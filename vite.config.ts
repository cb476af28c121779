import { defineConfig } from "vite";

// Foundry stores a roll under its class's name, and registers a sheet under its own. Nothing reads a function's.
const keepNames = { class: true, function: false };

// Not library mode, which leaves the whitespace in ES output. tools/build writes the rest of dist/.
export default defineConfig({
  base: "./",
  publicDir: false,
  cacheDir: ".cache/vite",
  build: {
    target: "es2023",
    emptyOutDir: false,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      input: "src/main.ts",
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: "housebox.mjs",
        chunkFileNames: "chunks/[name]-[hash].mjs",
        keepNames: true,
        minify: { compress: { keepNames }, mangle: { keepNames }, codegen: true },
      },
    },
  },
});
