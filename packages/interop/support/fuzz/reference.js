import { isUtf8 } from "node:buffer";

// A simple implementation of the specification's rules and the library's stricter rules. It shares
// no code with the library.

export function decodeHeader(header) {
  const text = header.replace(/^[ \t]+|[ \t]+$/g, "");
  if (!/^[\t\x20-\x7e]*$/.test(text)) return undefined;
  const base64 = /^=\?base64\?(.*)\?=$/.exec(text)?.[1];
  if (base64 === undefined) return text;
  const bytes = Buffer.from(base64, "base64");
  return bytes.toString("base64") === base64 && isUtf8(bytes) ? bytes.toString() : undefined;
}

function matchesHeader(value, lines, spelling) {
  if (value === undefined || value === null) return lines.length === 0;
  if (lines.length !== 1 || typeof value === "object") return false;
  const text = decodeHeader(lines[0]);
  const needsNoBase64 = /^(?!=\?base64\?)[!-~]([ -~]*[!-~])?$/.test(value);
  if (spelling === "exact" && needsNoBase64 && lines[0].trim() !== text) return false;
  if (typeof value !== "number") return text === `${value}`;
  const fraction = spelling === "numeric" ? "(\\.0{1,32})?" : "";
  return Number.isSafeInteger(value) && new RegExp(`^${value}${fraction}$`).test(text);
}

const getProperty = (value, key) => (value?.constructor === Object ? value[key] : undefined);

/**
 * Returns whether `body` is valid. `headers` maps names to lines, and `tools` maps each tool to its
 * argument paths by header.
 */
export function isAccepted(body, headers, tools, { spelling, olderClients }) {
  const getLines = (name) => headers[name] ?? [];
  return [body].flat().every(({ method, params }) => {
    const bodyVersion = params._meta?.["io.modelcontextprotocol/protocolVersion"];
    const versions = getLines("mcp-protocol-version");
    const isLegacy = [bodyVersion, ...versions].every((version) =>
      [undefined, "2025-11-25"].includes(version),
    );
    const matchesStandardHeader = (name, value, spelling) =>
      (isLegacy && getLines(name).length === 0) || matchesHeader(value, getLines(name), spelling);

    if (
      !matchesStandardHeader(
        "mcp-protocol-version",
        bodyVersion ?? (isLegacy ? versions[0] : "absent"),
        "exact",
      )
    )
      return false;
    if (!matchesStandardHeader("mcp-method", method, "exact")) return false;
    if (
      !matchesStandardHeader(
        "mcp-name",
        method === "resources/read" ? params.uri : params.name,
        spelling,
      )
    )
      return false;
    if (method !== "tools/call") return true;

    if (!Object.hasOwn(tools, params.name)) return false;
    const mirrored = Object.entries(tools[params.name]);
    if (
      isLegacy &&
      olderClients === "allow" &&
      mirrored.every(([name]) => getLines(name).length === 0)
    )
      return true;
    return mirrored.every(([name, path]) =>
      matchesHeader(path.reduce(getProperty, params.arguments), getLines(name), spelling),
    );
  });
}
