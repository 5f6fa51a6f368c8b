// Builds dist/. Name targets to build only those: npm run bundle -- cli action
// --readable keeps the names, for a profile.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { transform } from 'esbuild';
import './generate.mjs';

// Most of a short command's time goes on parsing code. So the CLI is CommonJS, which Node starts sooner, and its
// `parts`, which few runs call, are bundled apart and loaded on first use. A part gets its own copy of all that it
// imports, so it must share no class or state with the rest.
const TARGETS = {
  action: { entry: 'src/action/main.ts', esm: true },
  library: { entry: 'src/index.ts', esm: true },
  cli: {
    entry: 'src/cli/main.ts',
    parts: {
      globs: { entry: 'src/policy/globs.ts', importedAs: /\/globs\.js$/ },
      schemas: {
        entry: 'src/schema/index.ts',
        importedAs: /\/schema\/index\.js$/,
        parts: {
          libraries: { entry: 'src/schema/libraries.cjs', importedAs: /\/libraries\.cjs$/ },
          validators: { entry: 'src/schema/validators.cjs', importedAs: /\/validators\.cjs$/ },
        },
      },
    },
  },
};

const loadOnUse = (part) => `let loaded;
module.exports = new Proxy({}, {
  get: (_, name) => (name === '__esModule' ? true : (loaded ??= require('./${part}/index.js'))[name]),
});
`;

/** ncc's own minifier leaves the chunks of dynamic imports alone. */
async function optimise(source) {
  // V8 parses a module that is wrapped in an arrow function twice, and one in `(function` once.
  const wrapped = String(source).replace(/^\/\*\*\*\/ \(\(([^)]*)\) => \{$/gm, '(function($1) {');
  const minify = !process.argv.includes('--readable');
  return (await transform(wrapped, { minify, target: 'node20', lineLimit: 1000, legalComments: 'none' })).code;
}

async function write(path, source) {
  mkdirSync(dirname(path), { recursive: true });
  const mode = String(source).startsWith('#!') ? 0o755 : 0o644;
  writeFileSync(path, path.endsWith('.js') ? await optimise(source) : source, { mode });
}

async function bundle(folder, { entry, esm = false, parts = {} }) {
  const { code, assets } = await ncc(resolve(entry), {
    cache: false,
    esm,
    externals: Object.fromEntries(Object.entries(parts).map(([name, { importedAs }]) => [importedAs, `./${name}.js`])),
    license: 'licenses.txt',
    quiet: true,
    target: 'es2022',
    transpileOnly: true,
  });
  for (const [name, { source }] of Object.entries(assets)) await write(join(folder, name), source);
  await write(join(folder, 'index.js'), code);
  await write(join(folder, 'package.json'), `{ "type": "${esm ? 'module' : 'commonjs'}" }\n`);
  for (const [name, part] of Object.entries(parts)) {
    await write(join(folder, `${name}.js`), loadOnUse(name));
    await bundle(join(folder, name), part);
  }
}

function declareTypes() {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
    stdio: 'inherit',
  });
}

const asked = process.argv.slice(2).filter((word) => word !== '--readable');
for (const target of asked.length > 0 ? asked : [...Object.keys(TARGETS), 'types']) {
  rmSync(join('dist', target), { recursive: true, force: true });
  if (target === 'types') declareTypes();
  else await bundle(join('dist', target), TARGETS[target]);
}
