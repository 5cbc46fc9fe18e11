// Fails on words in the client that come from no catalogue. Usage: node stray-text.js [FOLDER]
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseAst } from "vite";

/** Attributes, properties and variables whose value a person reads or hears. */
const SHOWN =
  /^(aria-(label|description|valuetext)|alt|label|placeholder|title|reason|trouble|textContent|innerText)$/;
const SHOWING = /^(alert|confirm|prompt|Notification|setTrouble|setNews)$/;
const LETTER = /\p{L}/u;
/** Wherever it stands: a capitalized word, letters that no code uses, or the end of a sentence. */
const PROSE = /(^|\s)\p{Lu}\p{Ll}|(?![A-Za-z])\p{L}|\p{L} \p{L}+[.!?…]$/u;
/** The browser's own names, which look like prose. */
const NAMES = new Set(["Content-Type", "Enter", "Files", "Notification"]);

/** The parts of an expression that may end up as its value. */
function outcomes(node) {
  switch (node?.type) {
    case "JSXExpressionContainer":
      return outcomes(node.expression);
    case "ConditionalExpression":
      return [node.consequent, node.alternate].flatMap(outcomes);
    case "LogicalExpression":
      return [node.left, node.right].flatMap(outcomes);
    case "BinaryExpression":
      return node.operator === "+" ? [node.left, node.right].flatMap(outcomes) : [];
    case "TemplateLiteral":
      return [...node.quasis, ...node.expressions.flatMap(outcomes)];
    default:
      return node ? [node] : [];
  }
}

/** The expressions that this node puts before a person. */
function shownBy(node) {
  const named = (target, pattern) => pattern.test((target.property ?? target).name ?? "");
  switch (node.type) {
    case "JSXElement":
    case "JSXFragment":
      return node.children;
    case "JSXAttribute":
      return named(node.name, SHOWN) ? [node.value] : [];
    case "VariableDeclarator":
      return named(node.id, SHOWN) ? [node.init] : [];
    case "AssignmentExpression":
    case "AssignmentPattern":
      return named(node.left, SHOWN) ? [node.right] : [];
    case "CallExpression":
    case "NewExpression":
      return named(node.callee, SHOWING) ? node.arguments : [];
    default:
      return [];
  }
}

function* strays(node, shown) {
  if (!node || typeof node !== "object" || node.type === "TSLiteralType") return;
  for (const part of shownBy(node).flatMap(outcomes)) shown.add(part);
  const text = node.type === "TemplateElement" ? node.value.cooked : node.value;
  if (typeof text === "string" && node.type && !NAMES.has(text)) {
    if ((shown.has(node) ? LETTER : PROSE).test(text)) yield [node.start, text];
  }
  for (const child of Object.values(node)) yield* strays(child, shown);
}

function straysIn(file, source) {
  if (file.endsWith(".css")) {
    const contents = [...source.matchAll(/(?<![\w-])content:[^;"]*"([^"]*)"/g)];
    return contents.map(({ index, 1: text }) => [index, text]).filter(([, text]) => LETTER.test(text));
  }
  return strays(parseAst(source, { lang: file.split(".").at(-1) }), new Set());
}

const folder = process.argv[2] ?? fileURLToPath(new URL("src", import.meta.url));
for (const file of readdirSync(folder, { recursive: true }).filter((name) => /\.(tsx?|css)$/.test(name))) {
  const source = readFileSync(join(folder, file), "utf8");
  for (const [start, text] of straysIn(file, source)) {
    const line = source.slice(0, start).split("\n").length;
    console.error(`${file}:${line}: "${text.trim()}" belongs in a catalogue, and here goes t("its-id")`);
    process.exitCode = 1;
  }
}
