import { McpHeaderSchemaError } from "../schema/issues.ts";
import { type PublishedSchema, publishSchema } from "../schema/publish/publish.ts";
import { NO_TAGS, type TagsByArgument } from "../schema/tags.ts";
import { quoteText } from "../wire/text.ts";
import { getZodAdapter } from "./adapters/index.ts";
import { getWalkParams } from "./params.ts";
import { findNarrowPatterns } from "./patterns.ts";
import type { ZodWalk } from "./walk.ts";

/** The options with which a server converts its tools' schemas to JSON Schema. */
export interface ConversionOptions {
  readonly byArgument: TagsByArgument;
  /**
   * The dialect that the SDK requests from Zod 4. SDK v1 requests draft 7, and never calls the
   * schema's own converter.
   */
  readonly target: "draft-2020-12" | "draft-7";
}

export const DEFAULT_CONVERSION: ConversionOptions = {
  byArgument: NO_TAGS,
  target: "draft-2020-12",
};

/**
 * Returns the JSON Schema for `tools/list`: validates the tags in `walk`, runs Zod's converter and
 * post-processes its output. Throws `McpHeaderSchemaError` if there are issues.
 */
export function publishWalk(
  walk: ZodWalk,
  { byArgument, target }: ConversionOptions,
): PublishedSchema {
  const { root, nodes, isLargeModel } = walk;
  const tags = getWalkParams(walk, byArgument);
  const taggedKeys = tags.flatMap(({ path }) => path);
  const options = { target, taggedKeys, isLargeModel };
  const converted = wrapConversionErrors(() => getZodAdapter(root).convertSchema(root, options));

  const narrowPatterns = findNarrowPatterns(nodes);
  const published = publishSchema(converted, { tags, byArgument, narrowPatterns });
  if (published.issues.length > 0) throw new McpHeaderSchemaError(published.issues);
  return published;
}

/**
 * A user-supplied function, such as a default, threw during conversion. It may depend on state that
 * exists only during a `tools/list` request.
 */
class ConversionError extends McpHeaderSchemaError {}

export function wrapConversionErrors<Result>(callback: () => Result): Result {
  try {
    return callback();
  } catch (cause) {
    if (cause instanceof McpHeaderSchemaError) throw cause;
    const reason = quoteText(Error.isError(cause) ? cause.message : String(cause));
    const message = `The conversion failed with ${reason}. Use types and defaults that JSON can represent.`;
    throw new ConversionError([{ code: "unconvertible", path: [], message }]);
  }
}

/**
 * Returns the result of `check`, and rethrows only schema issues. Any other error returns
 * `undefined`, so that the caller can repeat the check on first use: a `z.lazy`, a getter or a
 * default may depend on a value that is not initialized yet.
 */
export function tryValidate<Result>(check: () => Result): Result | undefined {
  try {
    return check();
  } catch (error) {
    if (error instanceof McpHeaderSchemaError && !(error instanceof ConversionError)) throw error;
    return undefined;
  }
}
