// Builds dist/. Name targets to build only those: npm run bundle -- cli action
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import './generate.mjs';

const ENTRIES = { action: 'src/action/main.ts', cli: 'src/cli/main.ts', library: 'src/index.ts' };

async function bundle(target) {
  const { code, assets } = await ncc(resolve(ENTRIES[target]), {
    cache: false,
    license: 'licenses.txt',
    minify: true,
    quiet: true,
    target: 'es2022',
    transpileOnly: true,
  });
  const files = { ...assets, 'index.js': { source: code, permissions: target === 'cli' ? 0o755 : 0o644 } };
  for (const [name, { source, permissions }] of Object.entries(files)) {
    const path = resolve('dist', target, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, source, { mode: permissions });
  }
}

function declareTypes() {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
    stdio: 'inherit',
  });
}

const asked = process.argv.slice(2);
for (const target of asked.length > 0 ? asked : [...Object.keys(ENTRIES), 'types']) {
  rmSync(resolve('dist', target), { recursive: true, force: true });
  if (target === 'types') declareTypes();
  else await bundle(target);
}
