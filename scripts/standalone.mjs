import standaloneCode from 'ajv/dist/standalone/index.js';

const REWRITES = [
  // Every run parses this code, and most of it records errors. Nothing reads their `schemaPath`.
  [/schemaPath:"[^"]*",/g, ''],
  [
    /const (err\d+) = (\{[^;]*\});if\(vErrors === null\)\{vErrors = \[\1\];\}else \{vErrors\.push\(\1\);\}/g,
    'note(vErrors ??= [], $2);',
  ],
  // ajv copies all earlier errors at each failing reference, which is quadratic in a long list of faulty entries.
  [
    /vErrors = vErrors === null \? (\w+\.errors) : vErrors\.concat\(\1\);/g,
    'for (const error of $1) note(vErrors ??= [], error);',
  ],
  [/,parentData:\w+,parentDataProperty:[\w"]+,rootData\}/g, '}'],
];

/** Stops at one more error than a report may hold (`MAX_FINDINGS`), so that millions cannot fill the memory. */
const NOTE = 'const note = (errors, error) => errors.length > 200000 || errors.push(error);\n';

/**
 * The files of a module that exports ready-made validators. `ajv` needs `code: { source: true, esm: true }`,
 * and `exports` maps each exported name to the id of a schema that it holds.
 */
export function standaloneModule(name, ajv, exports) {
  const imports = new Map();
  const compact = REWRITES.reduce((code, [from, to]) => code.replace(from, to), standaloneCode(ajv, exports));
  // ajv emits require() for its run-time helpers even in ES module mode.
  const code = compact.replace(/require\("([^"]+)"\)\.default/g, (_, path) => {
    if (!imports.has(path)) imports.set(path, `runtime${imports.size}`);
    return `(${imports.get(path)}.default ?? ${imports.get(path)})`;
  });
  const header = [...imports].map(([path, local]) => `import ${local} from '${path}.js';\n`).join('');
  const declarations = Object.keys(exports).map((key) => `export const ${key}: ValidateFunction;\n`);
  return {
    [`${name}.js`]: header + NOTE + code,
    [`${name}.d.ts`]: `import type { ValidateFunction } from 'ajv';\n${declarations.join('')}`,
  };
}
