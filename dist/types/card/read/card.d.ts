import type { Json, JsonObject } from '../../json.js';
import type { Card } from '../model.js';
/** Reads any object as a card, each part by its shape. What makes no sense is kept among the details. */
export declare function readCard(document: JsonObject, files?: ReadonlyMap<string, Json>): Card;
