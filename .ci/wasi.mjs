// Cargo's runner for wasm32-wasip1. The program can read this checkout, at its own path.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { WASI } from "node:wasi";

const checkout = fileURLToPath(new URL("..", import.meta.url));
const args = process.argv.slice(2);
const wasi = new WASI({ version: "preview1", args, preopens: { [checkout]: checkout }, returnOnExit: true });
const imports = { wasi_snapshot_preview1: wasi.wasiImport };
const { instance } = await WebAssembly.instantiate(readFileSync(args[0]), imports);
process.exitCode = wasi.start(instance);
