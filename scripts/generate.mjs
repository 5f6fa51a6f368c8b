// Writes src/core/generated: code made at build time, so that no run pays for compiling a JSON Schema.
// Each module in generators/ exports a function that returns { fileName: text }.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';

const generators = new URL('generators/', import.meta.url);
const target = new URL('../src/core/generated/', import.meta.url);

mkdirSync(target, { recursive: true });
for (const name of readdirSync(generators)) {
  const { default: generate } = await import(new URL(name, generators).href);
  for (const [file, text] of Object.entries(await generate())) writeFileSync(new URL(file, target), text);
}

// The work is done on import; vitest wants a function from its global set-up.
export function setup() {}
