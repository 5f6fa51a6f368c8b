let loaded;module.exports=new Proxy({},{get:(r,e)=>e==="__esModule"?!0:(loaded??=require("./libraries/index.js"))[e]});
