export const id = 909;
export const ids = [909];
export const modules = {

/***/ 4737:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const Range = __webpack_require__(6782)
const validRange = (range, options) => {
  try {
    // Return '*' instead of '' so that truthiness works.
    // This will throw if it's invalid anyway
    return new Range(range, options).range || '*'
  } catch (er) {
    return null
  }
}
module.exports = validRange


/***/ }),

/***/ 8909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  DEFAULT_CONFIG_PATH: () => (/* reexport */ config_path/* DEFAULT_CONFIG_PATH */.B),
  configForChange: () => (/* binding */ configForChange),
  parseConfig: () => (/* binding */ parseConfig)
});

// EXTERNAL MODULE: ./src/card/limits.ts
var limits = __webpack_require__(2620);
// EXTERNAL MODULE: ./src/card/parse.ts
var parse = __webpack_require__(61);
// EXTERNAL MODULE: ./src/card/positions.ts
var positions = __webpack_require__(3442);
// EXTERNAL MODULE: ./src/changes/matching.ts
var matching = __webpack_require__(3094);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(3916);
// EXTERNAL MODULE: ./src/json.ts
var json = __webpack_require__(8301);
// EXTERNAL MODULE: ./src/text/jsonc.ts
var jsonc = __webpack_require__(8868);
// EXTERNAL MODULE: ./src/text/quote.ts
var quote = __webpack_require__(5383);
// EXTERNAL MODULE: ./node_modules/semver/ranges/valid.js
var valid = __webpack_require__(4737);
var valid_default = /*#__PURE__*/__webpack_require__.n(valid);
;// CONCATENATED MODULE: ./src/generated/config-validator.js
const validateConfig = validate10;const schema11 = {"$schema":"http://json-schema.org/draft-07/schema#","title":"agent-card-guard config","type":"object","properties":{"$schema":{"type":"string"},"cards":{"type":"array","items":{"type":"string","pattern":"\\S"},"description":"Globs of the cards to check, in place of discovery."},"ignore":{"type":"array","items":{"type":"string","pattern":"\\S"},"description":"Globs of files that are not checked."},"versioning":{"enum":["semver","release","increasing"],"description":"\"release\" lets a conventional-commit title stand in for the bump; \"increasing\" asks only for a greater version."},"deprecation":{"type":"object","properties":{"required":{"type":"boolean","default":true,"description":"A skill or card must be deprecated before it is removed."},"noticeDays":{"type":"integer","minimum":0,"maximum":3650,"default":30,"description":"A nearer sunset is a warning."}},"required":[],"additionalProperties":false},"rules":{"$ref":"#/definitions/rules"},"overrides":{"type":"array","items":{"type":"object","properties":{"cards":{"type":"array","items":{"type":"string","pattern":"\\S"},"description":"Globs of card paths."},"versioning":{"enum":["semver","release","increasing"],"description":"\"release\" lets a conventional-commit title stand in for the bump; \"increasing\" asks only for a greater version."},"deprecation":{"type":"object","properties":{"required":{"type":"boolean","default":true,"description":"A skill or card must be deprecated before it is removed."},"noticeDays":{"type":"integer","minimum":0,"maximum":3650,"default":30,"description":"A nearer sunset is a warning."}},"required":[],"additionalProperties":false},"rules":{"$ref":"#/definitions/rules"}},"required":["cards"],"additionalProperties":false},"description":"Settings for some cards. Later ones win."},"waivers":{"type":"array","items":{"type":"object","properties":{"rule":{"type":"string","pattern":"\\S","description":"The rule of the finding."},"subject":{"type":"string","description":"The subject of the finding."},"card":{"type":"string","pattern":"\\S","description":"The card's path. Needed when several cards have such a finding."},"reason":{"type":"string","pattern":"\\S","description":"Why this is safe."}},"required":["rule","subject","reason"],"additionalProperties":false},"description":"Each covers one finding, and is spent once merged."},"consumers":{"type":"array","items":{"type":"object","properties":{"name":{"type":"string","pattern":"\\S","description":"Who depends on the agent."},"agent":{"type":"string","pattern":"\\S","description":"The name in the card."},"range":{"type":"string","pattern":"\\S","description":"The semver range that it accepts."},"skills":{"type":"array","items":{"type":"string","pattern":"\\S"},"description":"The ids of the skills that it calls."},"requests":{"type":"array","items":{"type":"object","properties":{"skill":{"type":"string","pattern":"\\S","description":"A skill id."},"input":{}},"required":["skill","input"],"additionalProperties":false},"description":"Requests that it sends."}},"required":["name","agent"],"additionalProperties":false},"description":"Those who depend on a card, to be named when a change breaks them."}},"required":[],"additionalProperties":false,"definitions":{"rules":{"type":"object","description":"A level for a change; error, warning or off for a problem."}}};const schema12 = {"type":"object","description":"A level for a change; error, warning or off for a problem."};const func2 = Object.prototype.hasOwnProperty;const pattern0 = new RegExp("\\S", "u");function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){let vErrors = null;let errors = 0;if(errors === 0){if(data && typeof data == "object" && !Array.isArray(data)){const _errs1 = errors;for(const key0 in data){if(!(func2.call(schema11.properties, key0))){validate10.errors = [{instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},schema:false,parentSchema:schema11,data}];return false;break;}}if(_errs1 === errors){if(data.$schema !== undefined){let data0 = data.$schema;const _errs2 = errors;if(typeof data0 !== "string"){validate10.errors = [{instancePath:instancePath+"/$schema",schemaPath:"#/properties/%24schema/type",keyword:"type",params:{type: "string"},schema:schema11.properties.$schema.type,parentSchema:schema11.properties.$schema,data:data0}];return false;}var valid0 = _errs2 === errors;}else {var valid0 = true;}if(valid0){if(data.cards !== undefined){let data1 = data.cards;const _errs4 = errors;if(errors === _errs4){if(Array.isArray(data1)){var valid1 = true;const len0 = data1.length;for(let i0=0; i0<len0; i0++){let data2 = data1[i0];const _errs6 = errors;if(errors === _errs6){if(typeof data2 === "string"){if(!pattern0.test(data2)){validate10.errors = [{instancePath:instancePath+"/cards/" + i0,schemaPath:"#/properties/cards/items/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.cards.items,data:data2}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/cards/" + i0,schemaPath:"#/properties/cards/items/type",keyword:"type",params:{type: "string"},schema:schema11.properties.cards.items.type,parentSchema:schema11.properties.cards.items,data:data2}];return false;}}var valid1 = _errs6 === errors;if(!valid1){break;}}}else {validate10.errors = [{instancePath:instancePath+"/cards",schemaPath:"#/properties/cards/type",keyword:"type",params:{type: "array"},schema:schema11.properties.cards.type,parentSchema:schema11.properties.cards,data:data1}];return false;}}var valid0 = _errs4 === errors;}else {var valid0 = true;}if(valid0){if(data.ignore !== undefined){let data3 = data.ignore;const _errs8 = errors;if(errors === _errs8){if(Array.isArray(data3)){var valid2 = true;const len1 = data3.length;for(let i1=0; i1<len1; i1++){let data4 = data3[i1];const _errs10 = errors;if(errors === _errs10){if(typeof data4 === "string"){if(!pattern0.test(data4)){validate10.errors = [{instancePath:instancePath+"/ignore/" + i1,schemaPath:"#/properties/ignore/items/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.ignore.items,data:data4}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/ignore/" + i1,schemaPath:"#/properties/ignore/items/type",keyword:"type",params:{type: "string"},schema:schema11.properties.ignore.items.type,parentSchema:schema11.properties.ignore.items,data:data4}];return false;}}var valid2 = _errs10 === errors;if(!valid2){break;}}}else {validate10.errors = [{instancePath:instancePath+"/ignore",schemaPath:"#/properties/ignore/type",keyword:"type",params:{type: "array"},schema:schema11.properties.ignore.type,parentSchema:schema11.properties.ignore,data:data3}];return false;}}var valid0 = _errs8 === errors;}else {var valid0 = true;}if(valid0){if(data.versioning !== undefined){let data5 = data.versioning;const _errs12 = errors;if(!(((data5 === "semver") || (data5 === "release")) || (data5 === "increasing"))){validate10.errors = [{instancePath:instancePath+"/versioning",schemaPath:"#/properties/versioning/enum",keyword:"enum",params:{allowedValues: schema11.properties.versioning.enum},schema:schema11.properties.versioning.enum,parentSchema:schema11.properties.versioning,data:data5}];return false;}var valid0 = _errs12 === errors;}else {var valid0 = true;}if(valid0){if(data.deprecation !== undefined){let data6 = data.deprecation;const _errs13 = errors;if(errors === _errs13){if(data6 && typeof data6 == "object" && !Array.isArray(data6)){const _errs15 = errors;for(const key1 in data6){if(!((key1 === "required") || (key1 === "noticeDays"))){validate10.errors = [{instancePath:instancePath+"/deprecation",schemaPath:"#/properties/deprecation/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},schema:false,parentSchema:schema11.properties.deprecation,data:data6}];return false;break;}}if(_errs15 === errors){if(data6.required !== undefined){let data7 = data6.required;const _errs16 = errors;if(typeof data7 !== "boolean"){validate10.errors = [{instancePath:instancePath+"/deprecation/required",schemaPath:"#/properties/deprecation/properties/required/type",keyword:"type",params:{type: "boolean"},schema:schema11.properties.deprecation.properties.required.type,parentSchema:schema11.properties.deprecation.properties.required,data:data7}];return false;}var valid3 = _errs16 === errors;}else {var valid3 = true;}if(valid3){if(data6.noticeDays !== undefined){let data8 = data6.noticeDays;const _errs18 = errors;if(!((typeof data8 == "number") && (!(data8 % 1) && !isNaN(data8)))){validate10.errors = [{instancePath:instancePath+"/deprecation/noticeDays",schemaPath:"#/properties/deprecation/properties/noticeDays/type",keyword:"type",params:{type: "integer"},schema:schema11.properties.deprecation.properties.noticeDays.type,parentSchema:schema11.properties.deprecation.properties.noticeDays,data:data8}];return false;}if(errors === _errs18){if(typeof data8 == "number"){if(data8 > 3650 || isNaN(data8)){validate10.errors = [{instancePath:instancePath+"/deprecation/noticeDays",schemaPath:"#/properties/deprecation/properties/noticeDays/maximum",keyword:"maximum",params:{comparison: "<=", limit: 3650},schema:3650,parentSchema:schema11.properties.deprecation.properties.noticeDays,data:data8}];return false;}else {if(data8 < 0 || isNaN(data8)){validate10.errors = [{instancePath:instancePath+"/deprecation/noticeDays",schemaPath:"#/properties/deprecation/properties/noticeDays/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema11.properties.deprecation.properties.noticeDays,data:data8}];return false;}}}}var valid3 = _errs18 === errors;}else {var valid3 = true;}}}}else {validate10.errors = [{instancePath:instancePath+"/deprecation",schemaPath:"#/properties/deprecation/type",keyword:"type",params:{type: "object"},schema:schema11.properties.deprecation.type,parentSchema:schema11.properties.deprecation,data:data6}];return false;}}var valid0 = _errs13 === errors;}else {var valid0 = true;}if(valid0){if(data.rules !== undefined){let data9 = data.rules;const _errs20 = errors;if(!(data9 && typeof data9 == "object" && !Array.isArray(data9))){validate10.errors = [{instancePath:instancePath+"/rules",schemaPath:"#/definitions/rules/type",keyword:"type",params:{type: "object"},schema:schema12.type,parentSchema:schema12,data:data9}];return false;}var valid0 = _errs20 === errors;}else {var valid0 = true;}if(valid0){if(data.overrides !== undefined){let data10 = data.overrides;const _errs23 = errors;if(errors === _errs23){if(Array.isArray(data10)){var valid5 = true;const len2 = data10.length;for(let i2=0; i2<len2; i2++){let data11 = data10[i2];const _errs25 = errors;if(errors === _errs25){if(data11 && typeof data11 == "object" && !Array.isArray(data11)){let missing0;if((data11.cards === undefined) && (missing0 = "cards")){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2,schemaPath:"#/properties/overrides/items/required",keyword:"required",params:{missingProperty: missing0},schema:schema11.properties.overrides.items.required,parentSchema:schema11.properties.overrides.items,data:data11}];return false;}else {const _errs27 = errors;for(const key2 in data11){if(!((((key2 === "cards") || (key2 === "versioning")) || (key2 === "deprecation")) || (key2 === "rules"))){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2,schemaPath:"#/properties/overrides/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},schema:false,parentSchema:schema11.properties.overrides.items,data:data11}];return false;break;}}if(_errs27 === errors){if(data11.cards !== undefined){let data12 = data11.cards;const _errs28 = errors;if(errors === _errs28){if(Array.isArray(data12)){var valid7 = true;const len3 = data12.length;for(let i3=0; i3<len3; i3++){let data13 = data12[i3];const _errs30 = errors;if(errors === _errs30){if(typeof data13 === "string"){if(!pattern0.test(data13)){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/cards/" + i3,schemaPath:"#/properties/overrides/items/properties/cards/items/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.overrides.items.properties.cards.items,data:data13}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/cards/" + i3,schemaPath:"#/properties/overrides/items/properties/cards/items/type",keyword:"type",params:{type: "string"},schema:schema11.properties.overrides.items.properties.cards.items.type,parentSchema:schema11.properties.overrides.items.properties.cards.items,data:data13}];return false;}}var valid7 = _errs30 === errors;if(!valid7){break;}}}else {validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/cards",schemaPath:"#/properties/overrides/items/properties/cards/type",keyword:"type",params:{type: "array"},schema:schema11.properties.overrides.items.properties.cards.type,parentSchema:schema11.properties.overrides.items.properties.cards,data:data12}];return false;}}var valid6 = _errs28 === errors;}else {var valid6 = true;}if(valid6){if(data11.versioning !== undefined){let data14 = data11.versioning;const _errs32 = errors;if(!(((data14 === "semver") || (data14 === "release")) || (data14 === "increasing"))){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/versioning",schemaPath:"#/properties/overrides/items/properties/versioning/enum",keyword:"enum",params:{allowedValues: schema11.properties.overrides.items.properties.versioning.enum},schema:schema11.properties.overrides.items.properties.versioning.enum,parentSchema:schema11.properties.overrides.items.properties.versioning,data:data14}];return false;}var valid6 = _errs32 === errors;}else {var valid6 = true;}if(valid6){if(data11.deprecation !== undefined){let data15 = data11.deprecation;const _errs33 = errors;if(errors === _errs33){if(data15 && typeof data15 == "object" && !Array.isArray(data15)){const _errs35 = errors;for(const key3 in data15){if(!((key3 === "required") || (key3 === "noticeDays"))){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/deprecation",schemaPath:"#/properties/overrides/items/properties/deprecation/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},schema:false,parentSchema:schema11.properties.overrides.items.properties.deprecation,data:data15}];return false;break;}}if(_errs35 === errors){if(data15.required !== undefined){let data16 = data15.required;const _errs36 = errors;if(typeof data16 !== "boolean"){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/deprecation/required",schemaPath:"#/properties/overrides/items/properties/deprecation/properties/required/type",keyword:"type",params:{type: "boolean"},schema:schema11.properties.overrides.items.properties.deprecation.properties.required.type,parentSchema:schema11.properties.overrides.items.properties.deprecation.properties.required,data:data16}];return false;}var valid8 = _errs36 === errors;}else {var valid8 = true;}if(valid8){if(data15.noticeDays !== undefined){let data17 = data15.noticeDays;const _errs38 = errors;if(!((typeof data17 == "number") && (!(data17 % 1) && !isNaN(data17)))){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/deprecation/noticeDays",schemaPath:"#/properties/overrides/items/properties/deprecation/properties/noticeDays/type",keyword:"type",params:{type: "integer"},schema:schema11.properties.overrides.items.properties.deprecation.properties.noticeDays.type,parentSchema:schema11.properties.overrides.items.properties.deprecation.properties.noticeDays,data:data17}];return false;}if(errors === _errs38){if(typeof data17 == "number"){if(data17 > 3650 || isNaN(data17)){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/deprecation/noticeDays",schemaPath:"#/properties/overrides/items/properties/deprecation/properties/noticeDays/maximum",keyword:"maximum",params:{comparison: "<=", limit: 3650},schema:3650,parentSchema:schema11.properties.overrides.items.properties.deprecation.properties.noticeDays,data:data17}];return false;}else {if(data17 < 0 || isNaN(data17)){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/deprecation/noticeDays",schemaPath:"#/properties/overrides/items/properties/deprecation/properties/noticeDays/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},schema:0,parentSchema:schema11.properties.overrides.items.properties.deprecation.properties.noticeDays,data:data17}];return false;}}}}var valid8 = _errs38 === errors;}else {var valid8 = true;}}}}else {validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/deprecation",schemaPath:"#/properties/overrides/items/properties/deprecation/type",keyword:"type",params:{type: "object"},schema:schema11.properties.overrides.items.properties.deprecation.type,parentSchema:schema11.properties.overrides.items.properties.deprecation,data:data15}];return false;}}var valid6 = _errs33 === errors;}else {var valid6 = true;}if(valid6){if(data11.rules !== undefined){let data18 = data11.rules;const _errs40 = errors;if(!(data18 && typeof data18 == "object" && !Array.isArray(data18))){validate10.errors = [{instancePath:instancePath+"/overrides/" + i2+"/rules",schemaPath:"#/definitions/rules/type",keyword:"type",params:{type: "object"},schema:schema12.type,parentSchema:schema12,data:data18}];return false;}var valid6 = _errs40 === errors;}else {var valid6 = true;}}}}}}}else {validate10.errors = [{instancePath:instancePath+"/overrides/" + i2,schemaPath:"#/properties/overrides/items/type",keyword:"type",params:{type: "object"},schema:schema11.properties.overrides.items.type,parentSchema:schema11.properties.overrides.items,data:data11}];return false;}}var valid5 = _errs25 === errors;if(!valid5){break;}}}else {validate10.errors = [{instancePath:instancePath+"/overrides",schemaPath:"#/properties/overrides/type",keyword:"type",params:{type: "array"},schema:schema11.properties.overrides.type,parentSchema:schema11.properties.overrides,data:data10}];return false;}}var valid0 = _errs23 === errors;}else {var valid0 = true;}if(valid0){if(data.waivers !== undefined){let data19 = data.waivers;const _errs43 = errors;if(errors === _errs43){if(Array.isArray(data19)){var valid10 = true;const len4 = data19.length;for(let i4=0; i4<len4; i4++){let data20 = data19[i4];const _errs45 = errors;if(errors === _errs45){if(data20 && typeof data20 == "object" && !Array.isArray(data20)){let missing1;if((((data20.rule === undefined) && (missing1 = "rule")) || ((data20.subject === undefined) && (missing1 = "subject"))) || ((data20.reason === undefined) && (missing1 = "reason"))){validate10.errors = [{instancePath:instancePath+"/waivers/" + i4,schemaPath:"#/properties/waivers/items/required",keyword:"required",params:{missingProperty: missing1},schema:schema11.properties.waivers.items.required,parentSchema:schema11.properties.waivers.items,data:data20}];return false;}else {const _errs47 = errors;for(const key4 in data20){if(!((((key4 === "rule") || (key4 === "subject")) || (key4 === "card")) || (key4 === "reason"))){validate10.errors = [{instancePath:instancePath+"/waivers/" + i4,schemaPath:"#/properties/waivers/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},schema:false,parentSchema:schema11.properties.waivers.items,data:data20}];return false;break;}}if(_errs47 === errors){if(data20.rule !== undefined){let data21 = data20.rule;const _errs48 = errors;if(errors === _errs48){if(typeof data21 === "string"){if(!pattern0.test(data21)){validate10.errors = [{instancePath:instancePath+"/waivers/" + i4+"/rule",schemaPath:"#/properties/waivers/items/properties/rule/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.waivers.items.properties.rule,data:data21}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/waivers/" + i4+"/rule",schemaPath:"#/properties/waivers/items/properties/rule/type",keyword:"type",params:{type: "string"},schema:schema11.properties.waivers.items.properties.rule.type,parentSchema:schema11.properties.waivers.items.properties.rule,data:data21}];return false;}}var valid11 = _errs48 === errors;}else {var valid11 = true;}if(valid11){if(data20.subject !== undefined){let data22 = data20.subject;const _errs50 = errors;if(typeof data22 !== "string"){validate10.errors = [{instancePath:instancePath+"/waivers/" + i4+"/subject",schemaPath:"#/properties/waivers/items/properties/subject/type",keyword:"type",params:{type: "string"},schema:schema11.properties.waivers.items.properties.subject.type,parentSchema:schema11.properties.waivers.items.properties.subject,data:data22}];return false;}var valid11 = _errs50 === errors;}else {var valid11 = true;}if(valid11){if(data20.card !== undefined){let data23 = data20.card;const _errs52 = errors;if(errors === _errs52){if(typeof data23 === "string"){if(!pattern0.test(data23)){validate10.errors = [{instancePath:instancePath+"/waivers/" + i4+"/card",schemaPath:"#/properties/waivers/items/properties/card/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.waivers.items.properties.card,data:data23}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/waivers/" + i4+"/card",schemaPath:"#/properties/waivers/items/properties/card/type",keyword:"type",params:{type: "string"},schema:schema11.properties.waivers.items.properties.card.type,parentSchema:schema11.properties.waivers.items.properties.card,data:data23}];return false;}}var valid11 = _errs52 === errors;}else {var valid11 = true;}if(valid11){if(data20.reason !== undefined){let data24 = data20.reason;const _errs54 = errors;if(errors === _errs54){if(typeof data24 === "string"){if(!pattern0.test(data24)){validate10.errors = [{instancePath:instancePath+"/waivers/" + i4+"/reason",schemaPath:"#/properties/waivers/items/properties/reason/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.waivers.items.properties.reason,data:data24}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/waivers/" + i4+"/reason",schemaPath:"#/properties/waivers/items/properties/reason/type",keyword:"type",params:{type: "string"},schema:schema11.properties.waivers.items.properties.reason.type,parentSchema:schema11.properties.waivers.items.properties.reason,data:data24}];return false;}}var valid11 = _errs54 === errors;}else {var valid11 = true;}}}}}}}else {validate10.errors = [{instancePath:instancePath+"/waivers/" + i4,schemaPath:"#/properties/waivers/items/type",keyword:"type",params:{type: "object"},schema:schema11.properties.waivers.items.type,parentSchema:schema11.properties.waivers.items,data:data20}];return false;}}var valid10 = _errs45 === errors;if(!valid10){break;}}}else {validate10.errors = [{instancePath:instancePath+"/waivers",schemaPath:"#/properties/waivers/type",keyword:"type",params:{type: "array"},schema:schema11.properties.waivers.type,parentSchema:schema11.properties.waivers,data:data19}];return false;}}var valid0 = _errs43 === errors;}else {var valid0 = true;}if(valid0){if(data.consumers !== undefined){let data25 = data.consumers;const _errs56 = errors;if(errors === _errs56){if(Array.isArray(data25)){var valid12 = true;const len5 = data25.length;for(let i5=0; i5<len5; i5++){let data26 = data25[i5];const _errs58 = errors;if(errors === _errs58){if(data26 && typeof data26 == "object" && !Array.isArray(data26)){let missing2;if(((data26.name === undefined) && (missing2 = "name")) || ((data26.agent === undefined) && (missing2 = "agent"))){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5,schemaPath:"#/properties/consumers/items/required",keyword:"required",params:{missingProperty: missing2},schema:schema11.properties.consumers.items.required,parentSchema:schema11.properties.consumers.items,data:data26}];return false;}else {const _errs60 = errors;for(const key5 in data26){if(!(((((key5 === "name") || (key5 === "agent")) || (key5 === "range")) || (key5 === "skills")) || (key5 === "requests"))){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5,schemaPath:"#/properties/consumers/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},schema:false,parentSchema:schema11.properties.consumers.items,data:data26}];return false;break;}}if(_errs60 === errors){if(data26.name !== undefined){let data27 = data26.name;const _errs61 = errors;if(errors === _errs61){if(typeof data27 === "string"){if(!pattern0.test(data27)){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/name",schemaPath:"#/properties/consumers/items/properties/name/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.consumers.items.properties.name,data:data27}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/name",schemaPath:"#/properties/consumers/items/properties/name/type",keyword:"type",params:{type: "string"},schema:schema11.properties.consumers.items.properties.name.type,parentSchema:schema11.properties.consumers.items.properties.name,data:data27}];return false;}}var valid13 = _errs61 === errors;}else {var valid13 = true;}if(valid13){if(data26.agent !== undefined){let data28 = data26.agent;const _errs63 = errors;if(errors === _errs63){if(typeof data28 === "string"){if(!pattern0.test(data28)){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/agent",schemaPath:"#/properties/consumers/items/properties/agent/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.consumers.items.properties.agent,data:data28}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/agent",schemaPath:"#/properties/consumers/items/properties/agent/type",keyword:"type",params:{type: "string"},schema:schema11.properties.consumers.items.properties.agent.type,parentSchema:schema11.properties.consumers.items.properties.agent,data:data28}];return false;}}var valid13 = _errs63 === errors;}else {var valid13 = true;}if(valid13){if(data26.range !== undefined){let data29 = data26.range;const _errs65 = errors;if(errors === _errs65){if(typeof data29 === "string"){if(!pattern0.test(data29)){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/range",schemaPath:"#/properties/consumers/items/properties/range/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.consumers.items.properties.range,data:data29}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/range",schemaPath:"#/properties/consumers/items/properties/range/type",keyword:"type",params:{type: "string"},schema:schema11.properties.consumers.items.properties.range.type,parentSchema:schema11.properties.consumers.items.properties.range,data:data29}];return false;}}var valid13 = _errs65 === errors;}else {var valid13 = true;}if(valid13){if(data26.skills !== undefined){let data30 = data26.skills;const _errs67 = errors;if(errors === _errs67){if(Array.isArray(data30)){var valid14 = true;const len6 = data30.length;for(let i6=0; i6<len6; i6++){let data31 = data30[i6];const _errs69 = errors;if(errors === _errs69){if(typeof data31 === "string"){if(!pattern0.test(data31)){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/skills/" + i6,schemaPath:"#/properties/consumers/items/properties/skills/items/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.consumers.items.properties.skills.items,data:data31}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/skills/" + i6,schemaPath:"#/properties/consumers/items/properties/skills/items/type",keyword:"type",params:{type: "string"},schema:schema11.properties.consumers.items.properties.skills.items.type,parentSchema:schema11.properties.consumers.items.properties.skills.items,data:data31}];return false;}}var valid14 = _errs69 === errors;if(!valid14){break;}}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/skills",schemaPath:"#/properties/consumers/items/properties/skills/type",keyword:"type",params:{type: "array"},schema:schema11.properties.consumers.items.properties.skills.type,parentSchema:schema11.properties.consumers.items.properties.skills,data:data30}];return false;}}var valid13 = _errs67 === errors;}else {var valid13 = true;}if(valid13){if(data26.requests !== undefined){let data32 = data26.requests;const _errs71 = errors;if(errors === _errs71){if(Array.isArray(data32)){var valid15 = true;const len7 = data32.length;for(let i7=0; i7<len7; i7++){let data33 = data32[i7];const _errs73 = errors;if(errors === _errs73){if(data33 && typeof data33 == "object" && !Array.isArray(data33)){let missing3;if(((data33.skill === undefined) && (missing3 = "skill")) || ((data33.input === undefined) && (missing3 = "input"))){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/requests/" + i7,schemaPath:"#/properties/consumers/items/properties/requests/items/required",keyword:"required",params:{missingProperty: missing3},schema:schema11.properties.consumers.items.properties.requests.items.required,parentSchema:schema11.properties.consumers.items.properties.requests.items,data:data33}];return false;}else {const _errs75 = errors;for(const key6 in data33){if(!((key6 === "skill") || (key6 === "input"))){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/requests/" + i7,schemaPath:"#/properties/consumers/items/properties/requests/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},schema:false,parentSchema:schema11.properties.consumers.items.properties.requests.items,data:data33}];return false;break;}}if(_errs75 === errors){if(data33.skill !== undefined){let data34 = data33.skill;const _errs76 = errors;if(errors === _errs76){if(typeof data34 === "string"){if(!pattern0.test(data34)){validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/requests/" + i7+"/skill",schemaPath:"#/properties/consumers/items/properties/requests/items/properties/skill/pattern",keyword:"pattern",params:{pattern: "\\S"},schema:"\\S",parentSchema:schema11.properties.consumers.items.properties.requests.items.properties.skill,data:data34}];return false;}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/requests/" + i7+"/skill",schemaPath:"#/properties/consumers/items/properties/requests/items/properties/skill/type",keyword:"type",params:{type: "string"},schema:schema11.properties.consumers.items.properties.requests.items.properties.skill.type,parentSchema:schema11.properties.consumers.items.properties.requests.items.properties.skill,data:data34}];return false;}}}}}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/requests/" + i7,schemaPath:"#/properties/consumers/items/properties/requests/items/type",keyword:"type",params:{type: "object"},schema:schema11.properties.consumers.items.properties.requests.items.type,parentSchema:schema11.properties.consumers.items.properties.requests.items,data:data33}];return false;}}var valid15 = _errs73 === errors;if(!valid15){break;}}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5+"/requests",schemaPath:"#/properties/consumers/items/properties/requests/type",keyword:"type",params:{type: "array"},schema:schema11.properties.consumers.items.properties.requests.type,parentSchema:schema11.properties.consumers.items.properties.requests,data:data32}];return false;}}var valid13 = _errs71 === errors;}else {var valid13 = true;}}}}}}}}else {validate10.errors = [{instancePath:instancePath+"/consumers/" + i5,schemaPath:"#/properties/consumers/items/type",keyword:"type",params:{type: "object"},schema:schema11.properties.consumers.items.type,parentSchema:schema11.properties.consumers.items,data:data26}];return false;}}var valid12 = _errs58 === errors;if(!valid12){break;}}}else {validate10.errors = [{instancePath:instancePath+"/consumers",schemaPath:"#/properties/consumers/type",keyword:"type",params:{type: "array"},schema:schema11.properties.consumers.type,parentSchema:schema11.properties.consumers,data:data25}];return false;}}var valid0 = _errs56 === errors;}else {var valid0 = true;}}}}}}}}}}}else {validate10.errors = [{instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},schema:schema11.type,parentSchema:schema11,data}];return false;}}validate10.errors = vErrors;return errors === 0;}
// EXTERNAL MODULE: ./src/rules/catalogue.ts
var catalogue = __webpack_require__(1062);
// EXTERNAL MODULE: ./src/text/nearest.ts
var nearest = __webpack_require__(613);
;// CONCATENATED MODULE: ./src/policy/config-faults.ts






const LEVELS = { change: ['major', 'minor', 'patch'], problem: ['error', 'warning', 'off'] };
const oneOf = (choices) => (0,quote/* joinWords */.yZ)(choices.map((choice) => (0,quote/* quote */.hD)(choice)), 'or');
function unknown(noun, word, known, otherwise) {
    const slip = (0,nearest/* nearest */.p)(word, known);
    return `unknown ${noun} ${(0,quote/* quote */.hD)(word)}; ${slip ? `did you mean ${(0,quote/* quote */.hD)(slip)}?` : otherwise}`;
}
function structuralFault({ keyword, instancePath, params, parentSchema, data }) {
    const path = (0,json/* fromPointer */.kU)(instancePath);
    const name = (0,quote/* quote */.hD)(path.join('.') || 'the config');
    if (keyword === 'additionalProperties') {
        const [key, known] = [String(params.additionalProperty), Object.keys(parentSchema?.properties ?? {})];
        return { path: [...path, key], cause: unknown('key', key, known, `use ${oneOf(known)}`) };
    }
    if (keyword === 'required')
        return { path, cause: `${name} needs ${(0,quote/* quote */.hD)(String(params.missingProperty))}` };
    if (keyword === 'pattern')
        return { path, cause: `${name} must not be empty` };
    const wanted = keyword === 'enum'
        ? oneOf(params.allowedValues)
        : keyword === 'type'
            ? `of type ${params.type}`
            : `${params.comparison} ${params.limit}`;
    return { path, cause: `${name} must be ${wanted}, but is ${(0,quote/* quoteJson */.fp)(data, 60)}` };
}
function* meaningFaults({ overrides = [], waivers = [], consumers = [], rules }) {
    const kinds = new Map(catalogue.RULES.map(({ id, kind }) => [id, kind]));
    const unknownRule = (id) => unknown('rule', id, [...kinds.keys()], '`agent-card-guard explain` lists them');
    const tables = [
        { rules, path: [] },
        ...overrides.map((override, index) => ({ rules: override.rules, path: ['overrides', index] })),
    ];
    for (const table of tables) {
        for (const [id, level] of Object.entries(table.rules ?? {})) {
            const [kind, path] = [kinds.get(id), [...table.path, 'rules', id]];
            if (!kind)
                yield { path, cause: unknownRule(id) };
            else if (!LEVELS[kind].includes(level))
                yield { path, cause: `${(0,quote/* quote */.hD)(id)} is a ${kind}, so its level is ${oneOf(LEVELS[kind])}` };
        }
    }
    for (const [index, { rule }] of waivers.entries()) {
        if (!kinds.has(rule))
            yield { path: ['waivers', index, 'rule'], cause: unknownRule(rule) };
    }
    for (const [index, { range }] of consumers.entries()) {
        if (range && !valid_default()(range))
            yield { path: ['consumers', index, 'range'], cause: `${(0,quote/* quote */.hD)(range)} is not a semver range` };
    }
}
function findConfigFault(config) {
    const error = validateConfig(config) ? undefined : validateConfig.errors?.[0];
    const [fault] = error ? [structuralFault(error)] : meaningFaults(config);
    return fault;
}

// EXTERNAL MODULE: ./src/policy/policy.ts
var policy = __webpack_require__(6658);
// EXTERNAL MODULE: ./src/policy/waivers.ts
var waivers = __webpack_require__(2827);
// EXTERNAL MODULE: ./src/policy/config-path.ts
var config_path = __webpack_require__(864);
;// CONCATENATED MODULE: ./src/policy/config.ts












const JSON_WITH_COMMENTS = { allowTrailingComma: true, allowEmptyContent: true };
const POLICY_KEYS = ['ignore', 'versioning', 'deprecation', 'rules', 'overrides'];
function parseConfig(source, path) {
    (0,limits/* refuseOversize */.QC)(path, Buffer.byteLength(source));
    const text = (0,parse/* withoutBom */.vA)(source);
    const refuse = (line, cause) => {
        throw new errors/* GuardError */.U(`The config ${(0,quote/* quote */.hD)(path)} is not valid at line ${line}: ${cause}`);
    };
    const syntax = (0,parse/* findSyntaxFault */.BB)(text, path, JSON_WITH_COMMENTS);
    if (syntax)
        refuse(syntax.line, syntax.cause);
    const [config = {}] = [(0,jsonc/* parse */.qg)(text, [], JSON_WITH_COMMENTS)];
    const [repeated] = (0,positions/* findRepeatedKeys */.S)(text);
    const fault = repeated
        ? { path: repeated, cause: `duplicate key ${(0,quote/* quote */.hD)(repeated.join('.'))}` }
        : findConfigFault(config);
    if (fault)
        refuse((0,positions/* locate */.x)(text, [fault.path])(fault.path), fault.cause);
    return config;
}
/** The reason is left out: rewording a spent waiver must not revive it. */
const waiverKey = ({ rule, subject, card }) => JSON.stringify([rule, subject, card && (0,policy/* plainPath */.s1)(card)]);
function waiverChanges(olds, nexts) {
    const { removed, added, shared } = (0,matching/* match */.YW)(olds, nexts, waiverKey);
    const reworded = shared.filter(({ old, next }) => old.reason !== next.reason);
    return [
        ...added.map((waiver) => `Adds a waiver for ${(0,waivers/* describeWaiver */.kr)(waiver)}: ${(0,quote/* quote */.hD)(waiver.reason)}`),
        ...reworded.map(({ next }) => `Rewords the merged waiver for ${(0,waivers/* describeWaiver */.kr)(next)}: ${(0,quote/* quote */.hD)(next.reason)}`),
        ...removed.map((waiver) => `Drops the waiver for ${(0,waivers/* describeWaiver */.kr)(waiver)}`),
    ];
}
function consumerChanges(olds, nexts) {
    const key = ({ name, agent }) => `${(0,quote/* quote */.hD)(name)} of ${(0,quote/* quote */.hD)(agent)}`;
    const { removed, added, shared } = (0,matching/* match */.YW)(olds, nexts, key);
    const changed = shared.filter(({ old, next }) => !(0,json/* sameJson */.Vk)(old, next));
    return [
        ...added.map((consumer) => `Adds the consumer ${key(consumer)}`),
        ...changed.map(({ next }) => `Changes the consumer ${key(next)}`),
        ...removed.map((consumer) => `Drops the consumer ${key(consumer)}`),
    ];
}
function readBase(text, path) {
    try {
        return text === undefined ? {} : parseConfig(text, path);
    }
    catch (error) {
        if (error instanceof errors/* GuardError */.U)
            return undefined;
        throw error;
    }
}
/** Policy comes from the base, so that a change cannot loosen its own check. Waivers and consumers come from the head. */
function configForChange(path, baseText, headText) {
    const head = headText === undefined ? {} : parseConfig(headText, path);
    const readable = baseText === headText ? head : readBase(baseText, path);
    const base = readable ?? {};
    const spent = new Set(base.waivers?.map(waiverKey));
    const waivers = (head.waivers ?? []).flatMap((waiver) => {
        if (!spent.has(waiverKey(waiver)))
            return [waiver];
        return waiver.rule === 'secret' ? [{ ...waiver, merged: true }] : [];
    });
    const cards = [...new Set([...(base.cards ?? []), ...(head.cards ?? [])])];
    const pending = POLICY_KEYS.filter((key) => !(0,json/* sameJson */.Vk)(base[key], head[key]));
    const configChanges = [
        readable ? [] : 'The config in the base is not valid, so the defaults apply',
        pending.length > 0 ? `Changes ${(0,quote/* quoteList */.JN)(pending)} in ${(0,quote/* quote */.hD)(path)}, which takes effect once merged` : [],
        waiverChanges(base.waivers ?? [], head.waivers ?? []),
        consumerChanges(base.consumers ?? [], head.consumers ?? []),
    ].flat();
    return {
        config: { ...base, cards: cards.length > 0 ? cards : undefined, waivers, consumers: head.consumers },
        configChanges,
    };
}


/***/ }),

/***/ 7493:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ PROBE_RULES)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);

const PROBE_RULES = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .problemRules */ .F)({
    'card-not-served': {
        level: 'error',
        why: 'The server answers, but with an error or with something that is no agent card, so clients cannot discover the agent.',
        fix: 'Serve the card as JSON at `/.well-known/agent-card.json`, ahead of any login or catch-all route.',
        example: '`/.well-known/agent-card.json` answers with the home page of a web app.',
    },
    'well-known-not-served': {
        level: 'warning',
        why: 'Clients of A2A 0.3 and later look for `agent-card.json`, and earlier ones for `agent.json`. Only one of the two is served.',
        fix: 'Serve the same card under both names in `/.well-known/`.',
        example: '`/.well-known/agent.json` answers 404.',
    },
    'served-cards-disagree': {
        level: 'warning',
        why: 'The two well-known names serve different cards, so what a client binds to depends on its age.',
        fix: 'Serve both names from one source.',
        example: '`agent-card.json` is version 2.0.0, while a forgotten `agent.json` is still 1.4.2.',
    },
    'content-type-not-json': {
        level: 'warning',
        why: 'The card is served with a media type other than JSON, which strict clients refuse.',
        fix: 'Send `Content-Type: application/json`.',
        example: 'A storage bucket serves the card as `application/octet-stream`.',
    },
    'cors-not-allowed': {
        level: 'warning',
        why: 'A client that runs in a browser can read the card only if the server allows its origin.',
        fix: 'Send `Access-Control-Allow-Origin: *` with a public card.',
        example: 'The answer has no `Access-Control-Allow-Origin` header.',
    },
    'cache-control-missing': {
        level: 'warning',
        why: 'With no stated lifetime, each client and proxy guesses how long to keep the card, and may keep an old one.',
        fix: 'Send `Cache-Control` with a `max-age`, or with `no-cache` to have clients ask each time.',
        example: 'The answer has only `Cache-Control: public`.',
    },
    'etag-missing': {
        level: 'warning',
        why: 'With no `ETag`, a client must download the whole card to learn that it has not changed.',
        fix: 'Send an `ETag` made from a hash of the card.',
        example: 'The answer has no `ETag` header.',
    },
    'etag-not-honoured': {
        level: 'warning',
        why: 'The server sends an `ETag`, but does not answer 304 when a client sends it back, so it saves nothing.',
        fix: 'Answer 304 when `If-None-Match` matches. Build and sign the card once, not for each request.',
        example: 'A request with `If-None-Match` gets 200 and the whole card.',
    },
    'drift-breaking': {
        level: 'error',
        why: 'A client written against the committed card would fail against the served one, whatever their versions say.',
        fix: 'Deploy the committed card. If the served one is right, commit it through a pull request.',
        example: 'The committed card has the skill `refund`, and the served one does not.',
    },
    'drift-version': {
        level: 'warning',
        why: 'The served card has another version than the committed one, so the deploy may not have taken effect.',
        fix: 'Deploy the committed card, and clear any cache in front of the agent.',
        example: 'The committed card is version 1.5.0, and the served one 1.4.2.',
    },
    'signature-missing': {
        level: 'error',
        why: 'A key set was given to verify the card with, and the served card has no signature.',
        fix: 'Sign the card, and serve it with its `signatures`.',
        example: '`probe --jwks keys.json` finds a card with no `signatures`.',
    },
    'signature-invalid': {
        level: 'error',
        why: 'No signature of the served card verifies with the given keys: the card changed after signing, or another key signed it.',
        fix: 'Sign the card again as the last step before serving it, with a key whose public half is in the key set.',
        example: 'A proxy rewrites the endpoint URL of a signed card.',
    },
    'signature-incomplete': {
        level: 'warning',
        why: 'The signature verifies but leaves some served fields out, so they could be altered unnoticed. The official SDKs sign only the fields that they know, and the JavaScript one leaves out empty values too.',
        fix: 'Move custom data into the `params` of an extension, or sign the whole card.',
        example: 'A skill has an `inputSchema`, which the SDK drops before signing.',
    },
    'endpoint-unsigned': {
        level: 'error',
        why: 'A field outside the signature sends clients to an address that the signed interfaces do not list.',
        fix: 'Remove the field, or list its address in `supportedInterfaces` and sign again.',
        example: 'A top-level `url` with another host is added to a signed 1.0 card.',
    },
});


/***/ }),

/***/ 1803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ repoRules)
/* harmony export */ });
/* harmony import */ var _rules_define_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5544);

const repoRules = (0,_rules_define_js__WEBPACK_IMPORTED_MODULE_0__/* .problemRules */ .F)({
    'twins-disagree': {
        level: 'warning',
        why: 'Two cards in one folder, such as `agent.json` and `agent-card.json`, say different things. Older clients read one and newer clients the other, so they bind to different promises.',
        fix: 'Make the same edit in both, or make one a symbolic link to the other.',
        example: 'A skill is added to `.well-known/agent-card.json` and not to `.well-known/agent.json`.',
    },
    'well-known-name-lost': {
        level: 'warning',
        why: 'A card no longer has a name under `.well-known/` that clients look for. The layout of a repository does not prove what is served, so this does not block.',
        fix: 'Keep a copy or a link under the old name, or see that the server still answers there.',
        example: '`.well-known/agent.json` is renamed to `.well-known/agent-card.json`.',
    },
    'card-no-longer-guarded': {
        level: 'warning',
        why: 'A card has moved to a name or a folder where discovery does not look. This change is checked, but later ones will not be.',
        fix: 'Add the new path to `cards` in the config.',
        example: '`agent.json` is renamed to `billing.json`.',
    },
    'card-link-broken': {
        level: 'error',
        why: "A card's path is a symbolic link that leads nowhere, or out of the repository, so the card cannot be checked.",
        fix: 'Point the link at a committed file by a relative path, or commit the card itself.',
        example: '`.well-known/agent.json` links to `../card.json`, which is deleted.',
    },
    'no-cards-found': {
        level: 'warning',
        why: 'No file was taken for an agent card, so the check guards nothing.',
        fix: 'Name the card in `cards`. For a card that lives in code, use `card-command`.',
        example: 'The only card is `config/billing.json`, and `cards` does not name it.',
    },
});


/***/ }),

/***/ 1062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AREAS: () => (/* binding */ AREAS),
/* harmony export */   RULES: () => (/* binding */ RULES)
/* harmony export */ });
/* harmony import */ var _card_validate_access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9935);
/* harmony import */ var _card_validate_schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1133);
/* harmony import */ var _card_validate_skills_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3631);
/* harmony import */ var _card_validate_structure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7041);
/* harmony import */ var _card_validate_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5969);
/* harmony import */ var _changes_authentication_rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4987);
/* harmony import */ var _changes_capabilities_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4351);
/* harmony import */ var _changes_card_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8263);
/* harmony import */ var _changes_details_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4543);
/* harmony import */ var _changes_endpoints_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4911);
/* harmony import */ var _changes_lifecycle_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8269);
/* harmony import */ var _changes_modes_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8145);
/* harmony import */ var _changes_protocols_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(2060);
/* harmony import */ var _changes_schemas_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(8649);
/* harmony import */ var _changes_skills_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(2307);
/* harmony import */ var _policy_consumers_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(4515);
/* harmony import */ var _policy_deprecation_rules_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(3738);
/* harmony import */ var _policy_problems_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(9936);
/* harmony import */ var _policy_version_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(9698);
/* harmony import */ var _policy_waivers_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(2827);
/* harmony import */ var _probe_rules_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(7493);
/* harmony import */ var _repo_rules_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(1803);
// Every rule, by area. The rule reference, `explain`, SARIF and the config's schema all come from this.






















const area = (...groups) => groups.flatMap((group) => Object.values(group));
const AREAS = {
    Skills: area(_changes_skills_js__WEBPACK_IMPORTED_MODULE_14__/* .rules */ .a, _changes_lifecycle_js__WEBPACK_IMPORTED_MODULE_10__/* .rules */ .aO),
    'Skill schemas': area(_changes_schemas_js__WEBPACK_IMPORTED_MODULE_13__/* .rules */ .a),
    Endpoints: area(_changes_endpoints_js__WEBPACK_IMPORTED_MODULE_9__/* .rules */ .a, _changes_protocols_js__WEBPACK_IMPORTED_MODULE_12__/* .rules */ .J),
    Authentication: area(_changes_authentication_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .rules */ .a),
    'Capabilities and modes': area(_changes_capabilities_js__WEBPACK_IMPORTED_MODULE_6__/* .rules */ .aO, _changes_modes_js__WEBPACK_IMPORTED_MODULE_11__/* .rules */ .a),
    'The card': area(_changes_card_js__WEBPACK_IMPORTED_MODULE_7__/* .rules */ .aO, _changes_details_js__WEBPACK_IMPORTED_MODULE_8__/* .rules */ .a),
    Version: area(_policy_version_js__WEBPACK_IMPORTED_MODULE_18__/* .rules */ .aO),
    Deprecation: area(_policy_deprecation_rules_js__WEBPACK_IMPORTED_MODULE_16__/* .rules */ .a),
    Validation: area(_card_validate_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .rules */ .aO, _card_validate_structure_js__WEBPACK_IMPORTED_MODULE_3__/* .rules */ .a, _card_validate_skills_js__WEBPACK_IMPORTED_MODULE_2__/* .rules */ .a, _card_validate_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .rules */ .aO, _card_validate_access_js__WEBPACK_IMPORTED_MODULE_0__/* .rules */ .aO, _policy_problems_js__WEBPACK_IMPORTED_MODULE_17__/* .rules */ .aO),
    'Repository and config': area(_repo_rules_js__WEBPACK_IMPORTED_MODULE_21__/* .repoRules */ .k, _policy_waivers_js__WEBPACK_IMPORTED_MODULE_19__/* .rules */ .aO, _policy_consumers_js__WEBPACK_IMPORTED_MODULE_15__/* .rules */ .aO),
    'Deployed cards': area(_probe_rules_js__WEBPACK_IMPORTED_MODULE_20__/* .PROBE_RULES */ .$),
};
const RULES = Object.values(AREAS).flat();


/***/ })

};
