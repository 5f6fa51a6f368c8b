// Lets a benchmark import test/support, whose .ts files are plain JavaScript that names its imports .js.
const SUPPORT = new URL('../test/support/', import.meta.url).href;

export function resolve(specifier, context, next) {
  const url = specifier.startsWith('.') ? new URL(specifier, context.parentURL).href : '';
  if (!url.startsWith(SUPPORT)) return next(specifier, context);
  return { url: url.replace(/\.js$/, '.ts'), format: 'module', shortCircuit: true };
}
