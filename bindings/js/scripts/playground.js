// Builds site/playground.html over dist/, and puts the support page beside it.
// The playground is one file, with the module inside, so it also works from a disk.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

/** @param {string} name */
const path = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

/** @type {import("esbuild").Plugin} */
const embedded = {
  name: "embedded",
  setup(build) {
    build.onResolve({ filter: /^#load$/ }, () => ({ path: path("playground/load.ts") }));
    build.onResolve({ filter: /^embedded:/ }, ({ path }) => ({ path, namespace: "embedded" }));
    build.onLoad({ filter: /:module$/, namespace: "embedded" }, () => ({
      contents: gzipSync(readFileSync(path("dist/wasm/toolspec_bg.wasm")), { level: 9 }),
      loader: "binary",
    }));
    build.onLoad({ filter: /:example$/, namespace: "embedded" }, () => ({
      contents: readFileSync(path("../../examples/faulty-request.json")),
      loader: "text",
    }));
  },
};

/** @param {string} entry */
async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [path(entry)],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    plugins: [embedded],
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** The licences of the editor's packages, which ask to go with each copy. */
function licences() {
  /** @type {{packages: Record<string, unknown>}} */
  const { packages } = JSON.parse(readFileSync(path("package-lock.json"), "utf8"));
  const bundled = Object.keys(packages).filter((name) =>
    /\/(@codemirror|@lezer|@marijn|crelt|style-mod|w3c-keyname)/.test(name),
  );
  return bundled
    .map((name) => `${name.replace("node_modules/", "")}\n${readFileSync(path(`${name}/LICENSE`), "utf8")}`)
    .join("\n");
}

const [script, style] = await Promise.all([bundle("playground/main.ts"), bundle("playground/style.css")]);
// The replacements are functions, or `$` in them would have a meaning.
const page = readFileSync(path("playground/index.html"), "utf8")
  .replace("{{hash}}", () => `sha256-${createHash("sha256").update(script).digest("base64")}`)
  .replace("<!--style-->", () => `<style>${style}</style>`)
  .replace("<!--script-->", () => `<script type="module">${script}</script>\n<!--\n${licences()}-->`);
mkdirSync(path("site"), { recursive: true });
writeFileSync(path("site/playground.html"), page);
// The support page links to the playground only where that stands beside it.
const supportPage = readFileSync(path("../../docs/index.html"), "utf8");
writeFileSync(path("site/index.html"), supportPage.replace('id="playground" hidden', 'id="playground"'));
console.log(`site/playground.html: ${(page.length / 1e6).toFixed(1)} MB`);
