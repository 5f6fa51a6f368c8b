// Heavy code that few runs call. The core is synchronous, so only `require` can put off loading it.
// Each `#name` is in `imports` of package.json, and is built into a file of its own.
exports.ajv = () => require('#ajv');
exports.crypto = () => require('node:crypto');
exports.globs = () => require('#globs');
exports.jsonc = () => require('#jsonc');
exports.ranges = () => require('#ranges');
exports.patterns = () => require('#patterns');
exports.configValidator = () => require('#config-validator');
exports.cardValidators = {
  'a2a-0.1': () => require('#card-0.1'),
  'a2a-0.2': () => require('#card-0.2'),
  'a2a-0.3': () => require('#card-0.3'),
  'a2a-1.0': () => require('#card-1.0'),
  'capability-list': () => require('#card-list'),
};
