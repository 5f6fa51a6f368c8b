exports.regexpp = require('@eslint-community/regexpp');
exports.formats = require('ajv-formats/dist/formats.js');
