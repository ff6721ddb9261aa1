const TOKEN = /\\[a-zA-Z]+|\\.|./gsu;
const OPENING = new Set(["(", "[", "\\{"]);
const CLOSING = new Set([")", "]", "\\}"]);

/** These stand between whole terms. */
const BETWEEN_TERMS = new Set(["=", "+", "<", ">", "\\le", "\\ge", "\\ne", "\\propto", "\\leftarrow", "\\iff", "\\to"]);
const INSIDE_A_TERM = new Set(["-", ":", "\\cdot", "\\times", "\\mid", "\\in", "\\notin"]);

/** TeX may end a line after any sign. This lets it do so only between terms, and never inside brackets. */
export function keepingTermsWhole(tex: string): string {
  let [braces, brackets] = [0, 0];
  return tex.replace(TOKEN, (token, place: number) => {
    braces += Number(token === "{") - Number(token === "}");
    // A group in braces is never broken, and a sign that is a script is no operator.
    if (braces > 0 || /[_^]/.test(tex.charAt(place - 1))) return token;
    brackets += Number(OPENING.has(token)) - Number(CLOSING.has(token));
    return INSIDE_A_TERM.has(token) || (brackets > 0 && BETWEEN_TERMS.has(token)) ? `${token}\\nobreak ` : token;
  });
}
