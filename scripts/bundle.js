/**
 * Bundle the pages' scripts and the table's styles into `static/built/`, which is committed.
 *
 *     node scripts/bundle.js [--check]
 *
 * Each bundle has its source's path, so an address relative to a script is right in both places.
 * `--check` writes nothing, and exits with 1 if the folder is out of date.
 */

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const STATIC = fileURLToPath(new URL("../static", import.meta.url));
const BUILT = join(STATIC, "built");
/** @type {{ browserslist: string[] }} */
const project = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const TABLE = "js/pages/table.js";
const PUZZLES = ["js/pages/puzzle.js", "js/pages/chamber.js"];
const EARLY = "js/pages/early.js";

const otherPages = readdirSync(join(STATIC, "js/pages"))
  .filter((name) => name.endsWith(".js"))
  .map((name) => `js/pages/${name}`)
  .filter((page) => ![TABLE, ...PUZZLES, EARLY, "js/pages/table-extras.js"].includes(page));

/** @type {import("esbuild").BuildOptions[]} */
const BUILDS = [
  // By itself, so that what it shares with other pages does not split it into more requests.
  { entryPoints: [TABLE], format: "esm", splitting: true },
  { entryPoints: PUZZLES, format: "esm" },
  {
    entryPoints: [...otherPages, "js/features/analysis/stepper.js"],
    format: "esm",
    splitting: true,
  },
  // Classic scripts: one blocks rendering, and the oldest browsers have no module workers.
  { entryPoints: [EARLY, "js/solver/worker.js"], format: "iife" },
  // Pictures stay where they are. esbuild rewrites their addresses as seen from `outdir`.
  {
    entryPoints: ["css/pages/table.css", "css/pages/table-extras.css"],
    external: ["./img/*"],
    outbase: "css/pages",
    outdir: join(BUILT, "css/pages"),
  },
];

const files = BUILDS.flatMap(
  (options) =>
    buildSync({
      outbase: ".",
      outdir: BUILT,
      ...options,
      absWorkingDir: STATIC,
      chunkNames: "js/pages/[name]-[hash]",
      target: project.browserslist.map((floor) => floor.replace(" >= ", "").replace("_saf", "")),
      bundle: true,
      minify: true,
      charset: "utf8",
      write: false,
    }).outputFiles ?? [],
);

function isFresh() {
  if (!existsSync(BUILT)) return false;
  const present = readdirSync(BUILT, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map((entry) => join(entry.parentPath, entry.name));
  const made = new Map(files.map(({ path, text }) => [path, text]));
  return (
    present.length === made.size &&
    present.every((path) => readFileSync(path, "utf8") === made.get(path))
  );
}

if (!process.argv.includes("--check")) {
  rmSync(BUILT, { recursive: true, force: true });
  for (const { path, contents } of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  }
} else if (!isFresh()) {
  console.error("static/built/ is out of date. Run `make bundle`, and commit it.");
  process.exitCode = 1;
}
