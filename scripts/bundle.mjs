// Builds dist/. Name targets to build only those: npm run bundle -- cli action
// --readable keeps the names, for a profile.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { transform } from 'esbuild';
import './generate.mjs';
import { MODULES as DIALECTS } from './generators/card-validators.mjs';

// Most of a short run goes on parsing code. So these parts, which few runs call, are bundled apart and loaded on first
// use, which needs CommonJS. A part gets its own copy of all that it imports, so it must share no class or state.
const PARTS = {
  ...Object.fromEntries(
    Object.keys(DIALECTS).map((name) => [name, { entry: `src/generated/${name}.js`, importedAs: `/${name}.js` }]),
  ),
  config: { entry: 'src/generated/config-validator.js', importedAs: '/config-validator.js' },
  globs: { entry: 'src/policy/globs.ts', importedAs: '/globs.js' },
  ranges: { entry: 'src/policy/ranges.ts', importedAs: '/ranges.js' },
  schemas: {
    entry: 'src/schema/index.ts',
    importedAs: '/schema/index.js',
    parts: {
      libraries: { entry: 'src/schema/libraries.cjs', importedAs: '/libraries.cjs' },
      validators: { entry: 'src/schema/validators.cjs', importedAs: '/validators.cjs' },
    },
  },
};

/** Stands in for the part's exports. */
const loadOnUse = (_call, part) => `((loaded) => new Proxy({}, {
  get: (_, name) => (name === '__esModule' ? true : (loaded ??= require('./${part}/index.js'))[name]),
}))()`;

/** ncc's own minifier leaves the chunks of dynamic imports alone. */
async function optimise(source) {
  const rewritten = String(source)
    .replace(/require\("part:(.*?)"\)/g, loadOnUse)
    // ncc's path to assets, of which there are none. It would throw once a user bundles the library as an ES module.
    .replace('__nccwpck_require__.ab = __dirname + "/"', '')
    // V8 parses a module that is wrapped in an arrow function twice, and one in `(function` once.
    .replace(/^\/\*\*\*\/ \(\(([^)]*)\) => \{$/gm, '(function($1) {');
  const minify = !process.argv.includes('--readable');
  return (await transform(rewritten, { minify, target: 'node20', lineLimit: 1000, legalComments: 'none' })).code;
}

async function write(path, source) {
  if (source.length === 0) return;
  mkdirSync(dirname(path), { recursive: true });
  const mode = String(source).startsWith('#!') ? 0o755 : 0o644;
  writeFileSync(path, path.endsWith('.js') ? await optimise(source) : source, { mode });
}

const declareType = (folder, type) => write(join(folder, 'package.json'), `{ "type": "${type}" }\n`);

async function bundle(folder, { entry, esm = false, parts = {} }) {
  const externals = Object.entries(parts).map(([name, { importedAs }]) => [RegExp(`${importedAs}$`), `part:${name}`]);
  const { code, assets } = await ncc(resolve(entry), {
    cache: false,
    esm,
    externals: Object.fromEntries(externals),
    license: 'licenses.txt',
    quiet: true,
    target: 'es2022',
    transpileOnly: true,
  });
  for (const [name, { source }] of Object.entries(assets)) await write(join(folder, name), source);
  await write(join(folder, 'index.js'), code);
  for (const [name, part] of Object.entries(parts)) await bundle(join(folder, name), part);
}

const TARGETS = {
  action: (folder) => bundle(folder, { entry: 'src/action/main.ts', esm: true }),
  async cli(folder) {
    await bundle(folder, { entry: 'src/cli/main.ts', parts: PARTS });
    await declareType(folder, 'commonjs');
  },
  async library(folder) {
    await bundle(folder, { entry: 'src/index.ts', parts: PARTS });
    await declareType(folder, 'commonjs');
    const names = Object.keys(createRequire(import.meta.url)(resolve(folder, 'index.js'))).join(', ');
    // Node scans all of a CommonJS file that is imported, so a short one stands in between.
    await write(join(folder, 'bridge.js'), "exports.library = require('./index.js');");
    await write(
      join(folder, 'index.mjs'),
      `import bridge from './bridge.js';\nexport const { ${names} } = bridge.library;\n`,
    );
  },
  async types(folder) {
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
      stdio: 'inherit',
    });
    // tsc declares every module that the library runs, and the public types refer to few of them.
    const { default: ts } = await import('typescript');
    const reached = ts.createProgram([resolve(folder, 'index.d.ts')], { noLib: true, types: [] }).getSourceFiles();
    rmSync(folder, { recursive: true });
    for (const { fileName, text } of reached)
      if (resolve(fileName).startsWith(resolve(folder))) await write(fileName, text);
  },
};

const asked = process.argv.slice(2).filter((word) => word !== '--readable');
for (const target of asked.length > 0 ? asked : Object.keys(TARGETS)) {
  rmSync(join('dist', target), { recursive: true, force: true });
  await TARGETS[target](join('dist', target));
}
