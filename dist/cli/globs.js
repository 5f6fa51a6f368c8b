let loaded;module.exports=new Proxy({},{get:(o,e)=>e==="__esModule"?!0:(loaded??=require("./globs/index.js"))[e]});
