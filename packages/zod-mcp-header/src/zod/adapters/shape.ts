import { object as createZod3Object, type ZodTypeAny } from "zod/v3";
import { object as createZod4Object } from "zod/v4";
import { isShallowEqual } from "../../schema/json-schema.ts";
import { isPlainObject } from "../../wire/json.ts";
import type { ZodSchema } from "./types.ts";
import { isZodSchema } from "./zod-schema.ts";

/** The argument of `z.object`. The SDKs accept it instead of an object schema. */
type Shape = Readonly<Record<string, ZodSchema>>;

/** One Zod field is sufficient. The walk reports any field that is not a schema, with its path. */
function isShape(value: unknown): value is Shape {
  if (isZodSchema(value) || !isPlainObject(value) || "~standard" in value) return false;
  const fields = Object.values(value);
  return fields.length === 0 || fields.some(isZodSchema);
}

/**
 * A factory may pass one shape to the server of every request. It must map to one schema, so that
 * the inspection cache applies.
 */
const objectsByShape = new WeakMap<Shape, { fields: Shape; object: ZodSchema } | null>();

/**
 * Returns the object schema that the SDKs would create if `input` is a shape, and otherwise
 * `input`.
 */
export function convertShapeToObject(input: unknown): unknown {
  if (!isShape(input)) return input;
  const cached = objectsByShape.get(input);
  if (cached && isShallowEqual(input, cached.fields)) return cached.object;

  const fields = { ...input };
  const object = isZod3Shape(fields) ? createZod3Object(fields as never) : createZod4Object(fields);
  // Cached from the second use. Most shapes are used once, and caching them would only slow garbage
  // collection.
  objectsByShape.set(input, cached === undefined ? null : { fields, object });
  return object;
}

function isZod3Shape(shape: Shape): boolean {
  const fields = Object.values(shape);
  // `isZod4Schema` is unsuitable: for SDK v1, the proxy of a Zod 3 schema also has `_zod`.
  const hasTypeName = (field: object): boolean => (field as Partial<ZodTypeAny>)?._def?.typeName;
  return fields.length > 0 && fields.every(hasTypeName);
}
