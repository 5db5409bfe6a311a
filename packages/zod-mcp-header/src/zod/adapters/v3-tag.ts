import type { ZodEnum, ZodTypeAny } from "zod/v3";
import { assertDepth, MAX_SOURCE_DEPTH } from "../../schema/limits.ts";
import type { Tag } from "./types.ts";
import { type Def, TAGS, WRAPPED_FIELDS } from "./v3-def.ts";

type Constructor = new (def: never) => ZodTypeAny;

/**
 * Returns a clone with `tag` on it and on each inner schema, so that `unwrap` preserves the tag.
 */
export function tagZod3Schema(schema: ZodTypeAny, tag: Tag, depth = 0): ZodTypeAny {
  assertDepth(depth, MAX_SOURCE_DEPTH);
  const def: Def = { ...schema._def, [TAGS]: [...(schema._def[TAGS] ?? []), tag] };
  const innerField = WRAPPED_FIELDS[def.typeName];
  if (innerField) def[innerField] = tagZod3Schema(def[innerField], tag, depth + 1);
  if (def.typeName === "ZodLazy") def.getter = () => tagZod3Schema(schema._def.getter(), tag);
  const Type = schema.constructor as Constructor;
  const TaggedType = def.typeName === "ZodEnum" ? getTaggedEnumClass(Type) : Type;
  return new TaggedType(def as never);
}

const taggedEnumClasses = new WeakMap<Constructor, Constructor>();

/**
 * Returns a subclass of `Type` whose `extract` and `exclude` copy the tags to the new definition.
 */
function getTaggedEnumClass(Type: Constructor): Constructor {
  const cachedClass = taggedEnumClasses.get(Type);
  if (cachedClass) return cachedClass;

  const Enum = Type as typeof ZodEnum;
  class TaggedEnum extends Enum<[string]> {}
  for (const method of ["extract", "exclude"] as const) {
    TaggedEnum.prototype[method] = function (this: ZodTypeAny, ...args: unknown[]): never {
      const narrowed: ZodTypeAny = Reflect.apply(Enum.prototype[method], this, args);
      return new TaggedEnum({ ...narrowed._def, [TAGS]: this._def[TAGS] }) as never;
    };
  }
  taggedEnumClasses.set(Type, TaggedEnum).set(TaggedEnum, TaggedEnum);
  return TaggedEnum;
}
