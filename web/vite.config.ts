import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { chunkFrom } from "../scripts/generated.js";
import { notices } from "./notices.js";

declare const location: { href: string };

const { collect, emit } = notices();

const shareTheData: Plugin = {
  name: "share-the-data",
  enforce: "pre",
  resolveId: (source) => chunkFrom("dist/web/assets", source),
};
const rolldownOptions = { makeAbsoluteExternalsRelative: false };

export default defineConfig({
  // Relative addresses let the built folder work under any path.
  base: "./",
  build: {
    // Schools keep iPads that stop at Safari 15. test/app/safari-15.test.ts checks what a target cannot mend.
    target: ["safari15.4", "chrome100", "firefox114"],
    outDir: "../dist/web",
    emptyOutDir: false,
    modulePreload: false,
    chunkSizeWarningLimit: 1500,
    rolldownOptions,
  },
  worker: { format: "es", plugins: () => [shareTheData, collect()], rolldownOptions },
  plugins: [
    shareTheData,
    collect(),
    emit(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Word Ladder",
        short_name: "Word Ladder",
        description: "Solve word ladders, play the daily puzzle, and make worksheets to print.",
        theme_color: "#1d6b5c",
        background_color: "#faf6ee",
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
        })),
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,json,svg,ttf,txt,woff,woff2}"],
        // A language is fetched only once it is chosen. The page then puts all of it in this cache.
        globIgnores: ["data/languages/**"],
        runtimeCaching: [
          {
            // This runs in the service worker, which lies at the app's root.
            urlPattern: ({ url }) => url.href.startsWith(new URL("data/languages/", location.href).href),
            handler: "CacheFirst",
            options: { cacheName: "word-ladder-languages", matchOptions: { ignoreVary: true } },
          },
        ],
        clientsClaim: true,
        // Every view is index.html with a hash, so any other address is some other page of the host.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
