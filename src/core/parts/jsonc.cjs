const { parse, printParseErrorCode, visit } = require('jsonc-parser');

module.exports = { parse, printParseErrorCode, visit };
