export type { Spelling } from "./check/compare.ts";
export { McpHeaderSchemaError, type SchemaIssue, type SchemaIssueCode } from "./schema/issues.ts";
export type { HeaderParam } from "./schema/tags.ts";
export { type ToolInput, toolInput } from "./sdk/tool-input.ts";
export { decodeHeaderValue, encodeHeaderValue } from "./wire/codec.ts";
export { type HeaderMismatch, HeaderMismatchError, type MismatchReason } from "./wire/errors.ts";
export type { HeaderSource } from "./wire/headers.ts";
export {
  type CompiledHeaders,
  type CompileHeadersOptions,
  compileHeaders,
  parseArguments,
  type ToolSchema,
} from "./zod/compile.ts";
export { annotate, type InputSchema, toInputSchema } from "./zod/input-schema.ts";
export { type McpHeaderOptions, mcpHeader } from "./zod/tag.ts";
