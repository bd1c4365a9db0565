// Turns the sources in js/ and css/ into single scripts and one style sheet.

import { build } from "esbuild";
import { ROOT } from "./files.js";

const BROWSERS = ["chrome112", "firefox113", "safari16.4"];

/**
 * @param {string} entry A file in js/.
 * @param {Record<string, unknown>} constants
 * @param {import("esbuild").BuildOptions} options
 */
export async function script(entry, constants, options = {}) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [`js/${entry}`],
    bundle: true,
    minify: true,
    format: "iife",
    target: BROWSERS,
    define: Object.fromEntries(Object.entries(constants).map(([k, v]) => [k, JSON.stringify(v)])),
    ...options,
    write: false,
  });
  // Inside a script element, this would change how the rest of the page is parsed.
  return outputFiles[0].text.replaceAll("<!--", "\\x3C!--");
}

export async function styleSheet() {
  const options = { absWorkingDir: ROOT, bundle: true, minify: true, target: BROWSERS };
  return (await build({ ...options, entryPoints: ["css/all.css"], write: false })).outputFiles[0]
    .text;
}
