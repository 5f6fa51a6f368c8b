// Apart from load.cjs so that Vitest's config can put the TypeScript source in its place, which `require` cannot load.
exports.engine = () => require('#schema-engine');
