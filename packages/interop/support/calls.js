/**
 * Test cases for `sql`, as `[title, argumentsJson, headers, expectedMismatch?]`. A title that
 * starts with an issue reference reproduces a bug in another implementation.
 */
export const CALLS = [
  [
    "all headers match",
    '{"region":"us","shard":7,"dryRun":false,"target":{"zone":"a"}}',
    {
      "mcp-param-region": "us",
      "mcp-param-shard": "7",
      "mcp-param-dry-run": "false",
      "mcp-param-zone": "a",
    },
  ],
  ["a non-ASCII value", '{"region":"Zürich"}', { "Mcp-Param-Region": "=?base64?WsO8cmljaA==?=" }],
  ["a default, with no header", "{}", {}],
  ["null, with no header", '{"dryRun":null}', {}],
  ["a header that the tool does not declare", "{}", { "mcp-param-other": "x" }],
  ["one line with a comma", '{"region":"eu, us"}', { "mcp-param-region": "eu, us" }],
  ["toolhive 6484: an empty header", '{"region":""}', { "mcp-param-region": "" }],
  ["tachyon 281: a body of 42.0", '{"shard":42.0}', { "mcp-param-shard": "42" }],
  ["mcp-hangar 1050: a name in Base64", "{}", { "mcp-name": "=?base64?c3Fs?=" }],

  [
    "a mismatched header",
    '{"region":"eu"}',
    { "mcp-param-region": "us" },
    "Mcp-Param-Region different",
  ],
  [
    "a mismatch on a nested argument",
    '{"target":{"zone":"a"}}',
    { "mcp-param-zone": "b" },
    "Mcp-Param-Zone different",
  ],
  ["no header", '{"region":"eu"}', {}, "Mcp-Param-Region missing"],
  [
    "an underscore alias",
    '{"region":"eu"}',
    { mcp_param_region: "eu" },
    "Mcp-Param-Region missing",
  ],
  [
    "a header for an omitted argument with a default",
    "{}",
    { "mcp-param-region": "us" },
    "Mcp-Param-Region unexpected",
  ],
  [
    "a header for a null argument",
    '{"dryRun":null}',
    { "mcp-param-dry-run": "true" },
    "Mcp-Param-Dry-Run unexpected",
  ],
  ["a leading zero", '{"shard":42}', { "mcp-param-shard": "042" }, "Mcp-Param-Shard malformed"],
  [
    "unencoded non-ASCII text",
    '{"region":"Zürich"}',
    { "mcp-param-region": "Zürich" },
    "Mcp-Param-Region malformed",
  ],
  [
    "Base64 without padding",
    '{"region":"eu"}',
    { "mcp-param-region": "=?base64?ZXU?=" },
    "Mcp-Param-Region malformed",
  ],
  ["an array", '{"region":["eu"]}', { "mcp-param-region": "eu" }, "Mcp-Param-Region unmirrorable"],
  ["another method", "{}", { "mcp-method": "tools/list" }, "Mcp-Method different"],
  ["another name", "{}", { "mcp-name": "ping" }, "Mcp-Name different"],
  [
    "rust-sdk 1272: two lines",
    '{"region":"eu"}',
    { "mcp-param-region": ["eu", "us"] },
    "Mcp-Param-Region repeated",
  ],
  [
    "typescript-sdk 2690: 2^53 with no header",
    '{"shard":9007199254740992}',
    {},
    "Mcp-Param-Shard unmirrorable",
  ],
  [
    "tachyon 281: a mismatch with 42.0",
    '{"shard":42.0}',
    { "mcp-param-shard": "7" },
    "Mcp-Param-Shard different",
  ],
  [
    "mcp-go 951: a mismatch next to a nullable argument",
    '{"region":"eu","note":null}',
    { "mcp-param-region": "us" },
    "Mcp-Param-Region different",
  ],
];

/**
 * Serializes a request with `argumentText` as its arguments, which preserves literals such as
 * `42.0`.
 */
export function withArgumentText({ body, headers }, argumentText) {
  const template = { ...body, params: { ...body.params, arguments: "@" } };
  return { headers, body: JSON.stringify(template).replace('"@"', () => argumentText) };
}

export const getMismatch = (message) =>
  `${message?.error?.data?.header} ${message?.error?.data?.reason}`;

/**
 * Returns the HTTP status of a refusal: 200 if the request has no mirrored header, otherwise 400.
 */
export const getRefusalStatus = ({ headers }) =>
  Object.keys(headers).some((name) => headers[name] && /^mcp-(method|name|param-)/i.test(name))
    ? 400
    : 200;
