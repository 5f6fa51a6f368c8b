let loaded;module.exports=new Proxy({},{get:(d,e)=>e==="__esModule"?!0:(loaded??=require("./schemas/index.js"))[e]});
