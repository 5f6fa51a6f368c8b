// Writes dist/types. tsc declares every module that the library runs, and the public types refer to few of them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ts from 'typescript';

const folder = resolve('dist/types');

rmSync(folder, { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], { stdio: 'inherit' });
const reached = ts.createProgram([resolve(folder, 'index.d.ts')], { noLib: true, types: [] }).getSourceFiles();
rmSync(folder, { recursive: true });
for (const { fileName, text } of reached.filter((file) => resolve(file.fileName).startsWith(folder))) {
  mkdirSync(dirname(fileName), { recursive: true });
  writeFileSync(fileName, text);
}
