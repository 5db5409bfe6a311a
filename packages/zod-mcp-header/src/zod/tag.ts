import type { InferInput, ZodSchema } from "./adapters/types.ts";
import { tagZod3Schema } from "./adapters/v3-tag.ts";
import { tagZod4Schema } from "./adapters/v4-tag.ts";
import { assertZodSchema, isZod4Schema } from "./adapters/zod-schema.ts";

// Schemas are often shared with a browser, so this module imports no code that reads or converts them.

type Characters<Text extends string> = Text extends `${infer First}${infer Rest}`
  ? First | Characters<Rest>
  : never;

type Letter = Characters<"abcdefghijklmnopqrstuvwxyz">;
type TokenCharacter = Letter | Uppercase<Letter> | Characters<"0123456789!#$%&'*+-.^_`|~">;

type CheckToken<Text extends string> = Text extends `${infer First}${infer Rest}`
  ? First extends TokenCharacter
    ? Rest extends ""
      ? "valid"
      : CheckToken<Rest>
    : RejectLiteral<First>
  : RejectLiteral<Text>;

/** A non-literal type, such as `string`, is accepted here and validated at run time. */
type RejectLiteral<Text extends string> =
  Record<never, never> extends Record<Text, true> ? "valid" : "name";

/** An `unknown` input type, as in a coercion, is accepted here and validated at run time. */
type CheckInput<Input> = unknown extends Input
  ? "valid"
  : Input extends string | number | boolean
    ? "valid"
    : Input extends null | undefined
      ? never
      : "type";

// Distributive, so that a type parameter is checked by its constraint.
type CheckName<Name extends string> = Name extends unknown
  ? string extends Name
    ? "valid"
    : CheckToken<Name>
  : never;
type CheckInputUnion<Input> = Input extends unknown ? CheckInput<Input> : never;
type CheckSchema<S> = S extends unknown ? CheckInputUnion<InferInput<S>> : never;

// An indexed access resolves for a generic caller too, whereas TypeScript defers a conditional
// type.
interface Constraint {
  valid: unknown;
  name: { error: "A header name is a token, such as Region or Dry-Run" };
  type: { error: "Only a string, integer or boolean can be mirrored" };
}

/** Options for {@link mcpHeader}. */
export interface McpHeaderOptions {
  /**
   * Declares that a proxy routes on this header, so the tool must receive exactly the value that
   * the proxy read. The schema must then not be optional or nullable, and must not change the
   * value. The default is `false`.
   */
  readonly routing?: boolean | undefined;
}

/**
 * Tags a Zod type with `x-mcp-header`, so that clients mirror its value in the `Mcp-Param-{name}`
 * header.
 *
 * The tag is validated later: `withMcpHeaders`, `toolInput` and `toInputSchema` each publish it or
 * throw.
 *
 * @param schema A string, integer or boolean schema. It is not mutated.
 * @param name The header name without the `Mcp-Param-` prefix. It must be an HTTP token.
 * @param options Set `routing` if a proxy routes on the header.
 * @returns A tagged clone of `schema`, with the same type and parsing behaviour.
 * @throws TypeError if `schema` is not a Zod schema.
 * @example
 * z.object({ region: mcpHeader(z.enum(["eu", "us"]), "Region", { routing: true }) });
 */
export function mcpHeader<S extends ZodSchema, Name extends string>(
  schema: S & Constraint[CheckSchema<S>],
  name: Name & Constraint[CheckName<Name>],
  options?: McpHeaderOptions,
): S {
  assertZodSchema(schema);
  const tag = { name, routing: Boolean(options?.routing) };
  const tagged: ZodSchema = isZod4Schema(schema)
    ? tagZod4Schema(schema, tag)
    : tagZod3Schema(schema as never, tag);
  return tagged as S;
}
