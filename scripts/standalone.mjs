import standaloneCode from 'ajv/dist/standalone/index.js';

/**
 * The files of a module that exports ready-made validators. `ajv` needs `code: { source: true, esm: true }`,
 * and `exports` maps each exported name to the id of a schema that it holds.
 */
export function standaloneModule(name, ajv, exports) {
  const imports = new Map();
  // ajv emits require() for its run-time helpers even in ES module mode.
  const code = standaloneCode(ajv, exports).replace(/require\("([^"]+)"\)\.default/g, (_, path) => {
    if (!imports.has(path)) imports.set(path, `runtime${imports.size}`);
    return `(${imports.get(path)}.default ?? ${imports.get(path)})`;
  });
  const header = [...imports].map(([path, local]) => `import ${local} from '${path}.js';\n`).join('');
  const declarations = Object.keys(exports).map((key) => `export const ${key}: ValidateFunction;\n`);
  return {
    [`${name}.js`]: header + code,
    [`${name}.d.ts`]: `import type { ValidateFunction } from 'ajv';\n${declarations.join('')}`,
  };
}
