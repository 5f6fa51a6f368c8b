// Builds dist/: the three interfaces, the code that they share, and the parts in package.json's `imports`.
// --readable keeps the names, for a profile. --no-types skips the slowest step, which only the library's users need.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { relative, resolve } from 'node:path';
import { build } from 'rolldown';
import './generate.mjs';
import { writeLicences } from './licences.mjs';

const { imports } = JSON.parse(readFileSync('package.json', 'utf8'));
const parts = Object.keys(imports).map((specifier) => {
  const [name, isCode] = [`parts/${specifier.slice(1)}`, !specifier.endsWith('.wasm')];
  const source = createRequire(import.meta.url).resolve(specifier);
  return { specifier, name, isCode, source, file: isCode ? `${name}.js` : name };
});

/** The npm package leaves out dist/action, so what only the Action loads goes there. */
const isForAction = ({ moduleIds }) =>
  moduleIds.some((id) => /[\\/](@actions|@octokit)[\\/]/.test(id) || /^src.action./.test(relative('.', id)));

/**
 * What runs together stays in one file, since each costs time to find and open, and a call into another is slower.
 * A group takes these modules with all that they import, but for what an earlier group has.
 * The library loads `core`, which must import none of Node's modules, or it could not be bundled as an ES module.
 */
const TOGETHER = {
  core: ['core/check-all', 'core/policy/catalogue', 'core/policy/config-faults', 'core/policy/config-path', 'io/clock'],
  files: ['sources/source', 'sources/file', 'sources/diff-config'],
  text: ['core/report/text'],
  cli: ['cli/options', 'cli/print-report', 'cli/card-arguments'],
  validate: ['features/check/validate'],
  git: ['features/check/working-tree'],
  repository: ['features/check/committed', 'sources/config'],
};
const groups = Object.entries(TOGETHER).map(([name, modules]) => ({
  name,
  test: (id) => modules.some((module) => id === resolve(`src/${module}.ts`)),
}));

for (const name of readdirSync('dist')) if (name !== 'types') rmSync(`dist/${name}`, { recursive: true });

const { output } = await build({
  input: {
    'action/index': 'src/action/main.ts',
    'action/verify': 'src/action/verify/main.ts',
    'cli/index': 'src/cli/main.ts',
    'library/index': 'src/index.ts',
    ...Object.fromEntries(parts.filter(({ isCode }) => isCode).map(({ name, source }) => [name, source])),
  },
  external: Object.keys(imports),
  platform: 'node',
  // jsonc-parser's main entry is UMD, whose requires a bundler cannot follow.
  resolve: { mainFields: ['module', 'main'] },
  // tree-sitter's loader has an `eval` that no grammar of ours reaches.
  checks: { eval: false },
  // @actions/core imports an HTTP client for OIDC, which we never call.
  treeshake: { moduleSideEffects: [{ test: /node_modules.(@actions|undici|tunnel)/, sideEffects: false }] },
  transform: { target: 'node20' },
  output: {
    dir: 'dist',
    // CommonJS starts sooner than ES modules, and can load a part without `await`.
    format: 'cjs',
    dynamicImportInCjs: false,
    // Every built file is one folder deep. A path spares a run the loading of Node's resolver for `imports`.
    paths: Object.fromEntries(parts.map(({ specifier, file }) => [specifier, `../${file}`])),
    codeSplitting: { groups },
    chunkFileNames: (chunk) => `${isForAction(chunk) ? 'action' : 'shared'}/[name].js`,
    minify: !process.argv.includes('--readable'),
    comments: false,
  },
});

for (const { isCode, source, file } of parts) if (!isCode) copyFileSync(source, `dist/${file}`);
const built = Object.fromEntries(parts.map(({ specifier, file }) => [specifier, `./${file}`]));
writeFileSync('dist/package.json', `${JSON.stringify({ type: 'commonjs', imports: built }, null, 2)}\n`);
writeLicences('dist/licenses.txt', [
  ...output.flatMap(({ moduleIds = [] }) => moduleIds),
  ...parts.map(({ source }) => source),
]);

if (!process.argv.includes('--no-types')) await import('./declarations.mjs');
