import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Paths are from the project's root. @param {string} path */
export const readBytes = (path) => readFileSync(join(ROOT, path));

/** @param {string} path */
export const readText = (path) => readBytes(path).toString();

/** By their paths within the folder. @param {string} folder @param {string} ending */
export const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(ending))
    .sort();

/** @param {string | Uint8Array} content @param {"hex" | "base64"} encoding */
export const sha256 = (content, encoding) => createHash("sha256").update(content).digest(encoding);
