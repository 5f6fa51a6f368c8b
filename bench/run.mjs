// Prints ratios from one run. Name suites to run only those: npm run bench -- cli schemas
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';

const suites = new URL('suites/', import.meta.url);
const asked = process.argv.slice(2);

// It triples Node's start-up, which would flatter every ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const file of readdirSync(suites)) {
  const name = file.replace(/\.mjs$/, '');
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}`);
  await (await import(new URL(file, suites).href)).default();
}
