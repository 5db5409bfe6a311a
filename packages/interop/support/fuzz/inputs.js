import { LEGACY, MODERN } from "../http.js";

export const PATHS = {
  sql: {
    "mcp-param-region": ["region"],
    "mcp-param-shard": ["shard"],
    "mcp-param-dry-run": ["dryRun"],
    "mcp-param-zone": ["target", "zone"],
  },
  ping: {},
};

const FRAGMENTS = [
  "=?base64?",
  "?=",
  "=",
  "?",
  "eu",
  "us",
  "ZXU=",
  "ZXV=",
  "w6k",
  "/w==",
  "7aCA",
  "77u/",
  "0",
  "1",
  "-",
  ".0",
  "+",
  "A",
  " ",
  "\t",
  "\n",
  ",",
  "é",
  "\ufeff",
  "\ud800",
  "😀",
  "\x7f",
  "\0",
];
const NUMBERS = [0, -0, 1, -7, 42, 1.5, 2 ** 53 - 1, 2 ** 53, 1e21];
const OTHER_VALUES = [true, false, null, undefined, [], ["eu"], {}];

/**
 * Returns generators of valid inputs with occasional random errors, so that both outcomes are
 * common.
 */
export function createInputs({ getRandomInt, pickItem, isOneIn }) {
  const generateText = () =>
    Array.from({ length: getRandomInt(5) }, () => pickItem(FRAGMENTS)).join("");
  const encodeBase64 = (value) => `=?base64?${Buffer.from(value).toString("base64")}?=`;
  const generateValue = () =>
    pickItem([generateText, generateText, () => pickItem(NUMBERS), () => pickItem(OTHER_VALUES)])();

  function corruptHeader(header) {
    const index = getRandomInt(header.length + 1);
    const fragment = pickItem([pickItem(FRAGMENTS), "", String.fromCharCode(getRandomInt(256))]);
    return header.slice(0, index) + fragment + header.slice(index + getRandomInt(2));
  }

  function generateHeader() {
    const validHeader = isOneIn(2) ? encodeBase64(generateText()) : generateText();
    return isOneIn(2) ? corruptHeader(validHeader) : validHeader;
  }

  function generateHeaderLines(source, allowsBase64 = true) {
    if (source === undefined || source === null) return isOneIn(30) ? [generateText()] : [];
    const literal = `${source}`;
    const validHeader =
      allowsBase64 && (/[^!-~]|^=/.test(literal) || isOneIn(10)) ? encodeBase64(literal) : literal;
    if (!isOneIn(12)) return [validHeader];
    return pickItem([
      [],
      [validHeader, validHeader],
      [corruptHeader(validHeader)],
      [`${validHeader}.0`],
      [`${validHeader}.${"0".repeat(pickItem([32, 33]))}`],
      [` ${validHeader}\t`],
      [generateHeader()],
    ]);
  }

  function generateMessage(version) {
    const args = {
      region: generateValue(),
      shard: pickItem(NUMBERS),
      dryRun: pickItem(OTHER_VALUES),
      target: isOneIn(4) ? generateValue() : { zone: generateText() },
    };
    for (const key in args) if (isOneIn(2)) delete args[key];
    const method = isOneIn(5) ? pickItem(["prompts/get", "resources/read"]) : "tools/call";
    const name = isOneIn(8) ? pickItem(["ping", "gone", "toString", undefined]) : "sql";
    const bodyVersion = isOneIn(20)
      ? pickItem([MODERN, LEGACY])
      : version === MODERN
        ? MODERN
        : undefined;
    const params = {
      [method === "resources/read" ? "uri" : "name"]: name,
      arguments: isOneIn(20) ? generateValue() : args,
      _meta: { "io.modelcontextprotocol/protocolVersion": bodyVersion },
    };
    return { jsonrpc: "2.0", id: 1, method, params };
  }

  function generateRequest() {
    const version = pickItem([MODERN, MODERN, LEGACY, undefined]);
    const first = generateMessage(version);
    const { name, uri, arguments: args } = first.params;
    const headers = {
      "mcp-protocol-version": isOneIn(15)
        ? pickItem([[], [MODERN], [LEGACY], [LEGACY, LEGACY]])
        : version && [version],
    };
    if (version === MODERN || isOneIn(2)) {
      headers["mcp-method"] = generateHeaderLines(first.method, isOneIn(10));
      headers["mcp-name"] = generateHeaderLines(name ?? uri);
    }
    for (const [key, path] of isOneIn(8) ? [] : Object.entries(PATHS.sql)) {
      headers[key] = generateHeaderLines(path.reduce((node, segment) => node?.[segment], args));
    }
    return {
      headers,
      body: isOneIn(10) ? [first, isOneIn(2) ? first : generateMessage(version)] : first,
    };
  }

  return { generateHeader, generateRequest };
}
