exports.library=require("./index.js");
