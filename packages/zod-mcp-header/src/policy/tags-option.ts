import { type HeaderParam, isTagged, NO_TAGS, type TagsByArgument } from "../schema/tags.ts";

/** One entry of the `tags` option. */
export interface TagRule {
  readonly argument: string;
  readonly name: string;
  /** The tools that the rule applies to, or `undefined` if it applies to all. */
  readonly only: readonly string[] | undefined;
}

/** The `tags` option, indexed by tool name. */
export class TagsOption {
  readonly rules: readonly TagRule[];
  readonly #defaultTags: TagsByArgument;
  /** Has an entry for each tool that an `only` array names. */
  readonly #tagsByTool = new Map<unknown, TagsByArgument>();

  constructor(rules: readonly TagRule[]) {
    this.rules = rules;
    const defaultEntries = rules
      .filter(({ only }) => !only)
      .map((rule) => [rule.argument, rule.name]);
    this.#defaultTags = defaultEntries.length > 0 ? Object.fromEntries(defaultEntries) : NO_TAGS;
    for (const { argument, name, only = [] } of rules) {
      for (const tool of only)
        this.#tagsByTool.set(tool, { ...this.getTags(tool), [argument]: name });
    }
  }

  /** Returns the tags that the option adds to the tool or event type named `tool`. */
  getTags(tool: unknown): TagsByArgument {
    return this.#tagsByTool.get(tool) ?? this.#defaultTags;
  }
}

/** Whether the `tags` option tags the argument at this path, and the tool's own `params` do not. */
export function isTaggedByOptionOnly(
  [argument = "", ...nestedKeys]: readonly string[],
  params: readonly HeaderParam[],
  tags: TagsByArgument,
): boolean {
  return nestedKeys.length === 0 && Object.hasOwn(tags, argument) && !isTagged(params, argument);
}
