// Checks the built styles and scripts against MDN's data on what the oldest supported browsers have.
import { transform } from "esbuild";
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { OLDEST } from "./browsers.js";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @type {import("@mdn/browser-compat-data").CompatData} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const ALLOWED = new Set([
  // The page does without these where they are missing.
  ...["forced-color-adjust", "user-select", "dvh", "svh", "touches", "share", "userActivation", "hasBeenActive"],
  ...["OffscreenCanvas", "convertToBlob", "detached", "vibrate", "wakeLock", "Segmenter", "segment"],
  // Lightning CSS puts these after a plain colour, or under `@supports`.
  "lab",
  // Keys of plain objects, which share their names with features.
  ...["capture", "quality", "memory"],
]);

/** @param {Feature} feature */
const lackedBy = ({ __compat }) =>
  Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const has = [__compat?.support[/** @type {"chrome"} */ (browser)] ?? []]
      .flat()
      .some(({ version_added, version_removed, flags, prefix }) => {
        const [from, until] = [version_added, version_removed].map((version) =>
          parseFloat(String(version).replace("≤", "")),
        );
        return from <= oldest && !(until <= oldest) && !flags && !prefix;
      });
    return has ? [] : [`${browser} ${oldest}`];
  });

/** Every feature under these, by name. @type {(roots: Feature[], depth: number, found?: Map<string, Feature[]>) => Map<string, Feature[]>} */
function index(roots, depth, found = new Map()) {
  for (const [key, feature] of roots.flatMap((root) => Object.entries(root)).filter(([key]) => key !== "__compat")) {
    const name = key.replace(/_static$/, "");
    found.set(name, [...(found.get(name) ?? []), /** @type {Feature} */ (feature)]);
    if (depth > 1) index([/** @type {Feature} */ (feature)], depth - 1, found);
  }
  return found;
}

/**
 * A name alone does not say whose it is, so it passes if any feature of that name does.
 * @type {(file: string, source: string, pattern: RegExp, known: Map<string, Feature[]>) => string[]}
 */
const unsupported = (file, source, pattern, known) =>
  [...new Set([...source.matchAll(pattern)].map((found) => found[1]))].flatMap((name) => {
    const lacks = (known.get(name) ?? []).filter((feature) => feature.__compat).map(lackedBy);
    return lacks.length && lacks.every((lack) => lack.length) && !ALLOWED.has(name)
      ? [`${file}: ${name} is not in ${lacks[0].join(", ")}`]
      : [];
  });

/** @type {(file: string, css: string) => string[]} */
function checkStyles(file, css) {
  const { properties, selectors, types } = data.css;
  const units = new Map(
    ["dvh", "dvw", "svh", "lvh"].map((unit) => [unit, [types.length.viewport_percentage_units_dynamic]]),
  );
  return [
    ...unsupported(file, css, /[{;]([a-z][a-z-]*):(?=[^{};]*[;}])/g, index([properties], 1)),
    ...unsupported(file, css, /(?<![\w-])([a-z][a-z-]*)\(/g, index([types, selectors], 3)),
    ...unsupported(file, css, /:([a-z][a-z-]*)(?=[^{};]*\{)/g, index([selectors], 1)),
    ...unsupported(file, css, /\d([a-z]+)\b/g, units),
  ];
}

const scriptFeatures = index(
  [data.api, data.javascript.builtins, data.javascript.builtins.Intl, data.webassembly.api],
  2,
);

/** @type {(file: string) => Promise<string[]>} */
async function checkScript(file) {
  const target = Object.entries(OLDEST).map(([name, version]) => name + version);
  const [lowered, plain] = await Promise.all(
    [target, "esnext"].map((target) => transform(readFileSync(file), { target, minifyWhitespace: true })),
  );
  const syntax = lowered.code === plain.code ? [] : [`${file}: its syntax is too new`];
  return [...syntax, ...unsupported(file, plain.code, /(?:\.|\bnew )([A-Za-z]\w+)/g, scriptFeatures)];
}

const scripts = [
  "site/sw.js",
  "site/pkg/page.js",
  "site/pkg/worker.js",
  "web/js/one-file.js",
  ...readdirSync("site/js").map((name) => `site/js/${name}`),
];
const faults = [
  ...["site/pkg/styles.css", "site/pkg/rest.css"].flatMap((file) => checkStyles(file, readFileSync(file, "utf8"))),
  ...(await Promise.all(scripts.map(checkScript))).flat(),
];
const trial = checkStyles("trial", "a:has(b){color:light-dark(red,tan);top:oklch(0 0 0);scale:2}").join();
const missed = ["has", "light-dark", "oklch", "scale"].filter((name) => !trial.includes(` ${name} is not`));
faults.push(...missed.map((name) => `this check would not notice ${name}`));
faults.forEach((fault) => console.error(fault));
process.exitCode = faults.length ? 1 : 0;
