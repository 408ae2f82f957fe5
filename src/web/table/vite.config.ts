import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  build: { outDir: "../../../dist/web/table", emptyOutDir: true, assetsInlineLimit: 0 },
});
