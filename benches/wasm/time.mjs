// Alternates the two pairings of the module for eight seconds, and fails if the ratio of the best times is over the limit.
import { readFileSync } from "node:fs";

const LIMIT = 0.8;
const path = new URL("target/wasm32-unknown-unknown/release/abelia_wasm.wasm", import.meta.url);
const { exports } = (await WebAssembly.instantiate(readFileSync(path))).instance;
if (!exports.agree()) throw new Error("the two pairings differ");

const best = { abelia: Infinity, arkworks: Infinity };
for (const end = performance.now() + 8000; performance.now() < end; ) {
  for (const side of Object.keys(best)) {
    const start = performance.now();
    exports[side]();
    best[side] = Math.min(best[side], performance.now() - start);
  }
}
const ratio = best.abelia / best.arkworks;
console.log("| Runtime | abelia (ms) | arkworks (ms) | Ratio | Limit |\n| --- | ---: | ---: | ---: | ---: |");
const figures = [best.abelia, best.arkworks, ratio, LIMIT].map((figure) => figure.toFixed(2));
console.log(`| Node.js ${process.versions.node} | ${figures.join(" | ")}${ratio > LIMIT ? ", missed" : ""} |`);
process.exitCode = ratio > LIMIT ? 1 : 0;
