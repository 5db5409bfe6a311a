const MAX_QUOTED_LENGTH = 130;
const NON_PRINTABLE = /[\p{C}\u2028\u2029]/gu;

/**
 * Replaces the non-printable characters in `text` with JSON escapes, to prevent terminal and log
 * injection.
 */
export function escapeNonPrintable(text: string): string {
  return text.replace(NON_PRINTABLE, (character) =>
    character.replace(
      /./gs,
      (codeUnit) => `\\u${codeUnit.charCodeAt(0).toString(16).padStart(4, "0")}`,
    ),
  );
}

export function truncateText(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
}

/** Truncates, quotes and escapes untrusted `text` for use in an error message. */
export function quoteText(text: string): string {
  return escapeNonPrintable(JSON.stringify(truncateText(text, MAX_QUOTED_LENGTH)));
}

/** Like `quoteText`, but returns `text` unquoted if it is a short identifier. */
export function quoteIfNeeded(text: string): string {
  return text.length <= MAX_QUOTED_LENGTH && /^[\w$*-]+$/.test(text) ? text : quoteText(text);
}
