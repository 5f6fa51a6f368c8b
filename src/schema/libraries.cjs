// The library is synchronous, so only `require` can put off loading these until a schema needs them.
exports.regexpp = () => require('@eslint-community/regexpp');
exports.formats = () => require('ajv-formats/dist/formats.js');
