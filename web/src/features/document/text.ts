import { html, nothing } from "lit";
import type { MarkedToken, Tokens } from "marked";
import type { Equation, InlineMath, Reference, Text } from "../../base/document/document.ts";
import { toneClass } from "../../base/palette.ts";
import { readLink } from "../../base/settings/link.ts";
import { formula } from "../../ui/formula.ts";
import { inlineFormula, term } from "../../ui/prose.ts";
import { type Link, numberOf, type TextContext } from "./context.ts";

// Markdown as templates. Nothing in it is ever read as HTML, and nothing is fetched.

type KnownToken = MarkedToken | InlineMath | Equation | Reference;

/** What must not begin a line. */
const STOP = /^[.,;:?)]+/;

/** With a key held, the browser opens it in another tab. */
export function anchor(link: Link | undefined, content: unknown) {
  if (!link) return content;
  const follow = (event: MouseEvent) => {
    if (link.href && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    link.follow();
  };
  return link.href
    ? html`<a href=${link.href} @click=${follow}>${content}</a>`
    : html`<a role="link" tabindex="0" @click=${follow} @keydown=${({ key }: KeyboardEvent) => key === "Enter" && link.follow()}>${content}</a>`;
}

function link({ href, tokens }: Tokens.Link, context: TextContext) {
  const content = renderText(tokens, context);
  const [scheme, rest = ""] = href.split(":");
  if (scheme === "term") return term(rest, content);
  if (scheme === "tone") return html`<span class=${toneClass(Number(rest) - 1)}>${content}</span>`;
  if (scheme === "https") return html`<a href=${href} target="_blank" rel="noreferrer">${content}</a>`;
  if (!href.startsWith("#")) return content;
  return anchor(href.includes("=") ? context.linkToPage(readLink(href)) : context.linkTo(href.slice(1)), content);
}

/** Parts that `\qquad` sets apart go on lines of their own where they do not fit on one. */
function equation({ tex, name }: Equation, context: TextContext) {
  const number = name && `(${numberOf(context, name)})`;
  const parts = (tex.includes("\\begin{align") ? [tex] : tex.split("\\qquad")).map(
    (part) => html`<div>${formula(`\\displaystyle ${part}`)}</div>`,
  );
  return html`<div class="equation" id=${name ?? nothing}>
    <div class="sides" tabindex="0" role="group" aria-label=${context.language.text.book.equation(number ?? "")}>${parts}</div>
    ${number ? html`<span class="number" aria-hidden="true">${number}</span>` : nothing}
  </div>`;
}

function table({ header, rows }: Tokens.Table, context: TextContext) {
  const content = ({ tokens }: Tokens.TableCell) => renderText(tokens, context);
  const align = (cell: Tokens.TableCell) => `align-${cell.align ?? "left"}`;
  const heading = (cell: Tokens.TableCell) =>
    cell.text ? html`<th scope="col" class=${align(cell)}>${content(cell)}</th>` : html`<td></td>`;
  return html`<div class="table" tabindex="0" role="group" aria-label=${context.language.text.book.table}><table>
    <thead><tr>${header.map(heading)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td class=${align(cell)}>${content(cell)}</td>`)}</tr>`)}</tbody>
  </table></div>`;
}

/** A dash stays with the word before it, and so does the number of a figure or an equation. */
function words(text: string, before?: KnownToken, after?: KnownToken): string {
  const own = (before?.type === "math" ? text.replace(STOP, "") : text).replaceAll(" —", "\u00a0—");
  return after?.type === "reference" ? own.replace(/(?<=[^,]) $/, "\u00a0") : own;
}

function render(token: KnownToken, context: TextContext, before?: KnownToken, after?: KnownToken): unknown {
  const inside = () => renderText(("tokens" in token && token.tokens) || [], context);
  switch (token.type) {
    case "paragraph":
      return html`<p>${inside()}</p>`;
    case "text":
      return token.tokens ? inside() : words(token.text, before, after);
    case "math":
      return inlineFormula(token.tex, after?.type === "text" ? STOP.exec(after.text)?.[0] : undefined);
    case "equation":
      return equation(token, context);
    case "reference": {
      const number = numberOf(context, token.name);
      return anchor(context.linkTo(token.name), token.name.startsWith("eq-") ? `(${number})` : number);
    }
    case "strong":
    case "heading":
      return html`<strong>${inside()}</strong>`;
    case "em":
      return html`<em>${inside()}</em>`;
    case "del":
      return html`<del>${inside()}</del>`;
    case "link":
      return link(token, context);
    case "list": {
      const items = renderText(token.items, context);
      return token.ordered ? html`<ol start=${token.start}>${items}</ol>` : html`<ul>${items}</ul>`;
    }
    case "list_item":
      return html`<li>${inside()}</li>`;
    case "blockquote":
      return html`<div class="aside-note">${inside()}</div>`;
    case "table":
      return table(token, context);
    case "codespan":
      return html`<code>${token.text}</code>`;
    case "code":
      return html`<pre tabindex="0"><code>${token.text}</code></pre>`;
    case "br":
      return html`<br />`;
    case "hr":
      return html`<hr />`;
    case "escape":
    case "image":
      return token.text;
    case "html":
    case "checkbox":
      return token.raw;
    case "space":
    case "def":
      return nothing;
  }
}

export function renderText(text: Text, context: TextContext): unknown[] {
  return (text as KnownToken[]).map((token, n, all) => render(token, context, all[n - 1], all[n + 1]));
}
