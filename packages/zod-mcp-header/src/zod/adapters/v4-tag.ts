import { type $ZodType, clone, globalRegistry } from "zod/v4/core";
import { ANNOTATION } from "../../schema/json-schema.ts";
import { assertDepth, MAX_SOURCE_DEPTH } from "../../schema/limits.ts";
import type { Tag } from "./types.ts";
import {
  type ClassicSchema,
  copyDef,
  type Def,
  getDef,
  getWrappedField,
  hasCustomParser,
  TAGS,
} from "./v4-def.ts";
import { EMPTY_ARRAY } from "./zod-schema.ts";

/**
 * Returns a clone with `tag` on it and on each inner schema, so that `unwrap` preserves the tag.
 */
export function tagZod4Schema(schema: $ZodType, tag: Tag, depth = 0): $ZodType {
  assertDepth(depth, MAX_SOURCE_DEPTH);
  const def = getDef(schema);
  const tagged = copyDef(def);
  tagged.checks = withMetadataCheck(schema, tag);
  const innerField = getWrappedField(def);
  if (innerField) tagged[innerField] = tagZod4Schema(def[innerField], tag, depth + 1);
  if (def.type === "lazy") {
    tagged.getter = () => tagZod4Schema(def.getter(), tag);
    delete tagged._cachedInner;
  }

  // `clone` does not copy a JSON Schema override, and a schema cannot have both an override and a
  // parent.
  const { toJSONSchema } = schema._zod;
  const copy = clone(schema, tagged as never, { parent: !toJSONSchema });
  if (toJSONSchema) {
    copy._zod.toJSONSchema = () => ({ ...(toJSONSchema.call(schema._zod) as object) });
  }
  if (hasCustomParser(schema)) {
    copy._zod.run = schema._zod.run;
    Object.assign(copy._zod.bag, schema._zod.bag);
  }
  return copy;
}

/**
 * Returns the checks of `schema`, and a no-op check that writes `tag` to the definition and, for other
 * converters, to the metadata. Zod attaches checks to every clone, but before 4.3 drops most metadata.
 */
function withMetadataCheck(schema: ClassicSchema, tag: Tag): NonNullable<Def["checks"]> {
  const { checks = EMPTY_ARRAY } = getDef(schema);
  // The new check replaces Zod's metadata checks, which would register an id a second time.
  const otherChecks = checks.filter(({ _zod: { def } }) => !/^(meta|describe)$/.test(def.check));
  const inheritsMetadata = otherChecks.length === checks.length && !schema._zod.toJSONSchema;
  const copiedMetadata = inheritsMetadata
    ? undefined
    : { ...(schema.meta?.() ?? globalRegistry.get(schema)) };
  delete copiedMetadata?.id;

  const tags = mergeTags(getDef(schema)[TAGS], [tag]);

  function registerTag(copy: $ZodType): void {
    // `z.output` moves the checks of a pipe to a definition that does not have the pipe's tags.
    getDef(copy)[TAGS] = mergeTags(getDef(copy)[TAGS], tags);
    globalRegistry.add(copy, {
      ...globalRegistry.get(copy),
      ...copiedMetadata,
      [ANNOTATION]: tag.name,
    });
    // Deferred, because a type gets its methods only after its checks are attached.
    if (getDef(copy).type !== "enum") return;
    copy._zod.deferred ??= [];
    copy._zod.deferred.push(() => preserveTagOnNarrowing(copy, tag));
  }
  const check = { _zod: { def: { check: "meta" }, check: () => {}, onattach: [registerTag] } };
  return [...otherChecks, check];
}

function mergeTags(tags: readonly Tag[] | undefined, addedTags: readonly Tag[]): readonly Tag[] {
  return tags ? [...new Set([...tags, ...addedTags])] : addedTags;
}

/**
 * Wraps `extract` and `exclude` to reapply `tag`. They drop the checks, and with them the
 * annotation that the SDK's converter reads for an event type.
 */
function preserveTagOnNarrowing(tagged: $ZodType, tag: Tag): void {
  for (const name of ["extract", "exclude"]) {
    const method: unknown = Reflect.get(tagged, name);
    if (typeof method !== "function") continue;
    Reflect.set(tagged, name, (...args: unknown[]) =>
      tagZod4Schema(method.apply(tagged, args), tag),
    );
  }
}
