/** Takes out of Python source what only a type checker reads. Every line keeps its number. */

// These rely on ruff's layout, and on a signature holding no string with a bracket or a comma.
const TYPE_ONLY_BLOCK = /^if TYPE_CHECKING:\n(?:(?: .*)?\n)+(?!else:| |\n)/gm;
const FUTURE = /^from __future__ import annotations$/gm;
const FINAL = /^(\w+): Final(?:\[.*?\])? = /gm;
const SIGNATURE = /^( *def \w+\()([\s\S]*?)\) -> [^\n:]+:$/gm;

/** `tests/coach/test_bundles.py` checks that each file keeps the rest of its syntax tree. */
export function withoutTypes(source: string): string {
  const code = source
    .replace(TYPE_ONLY_BLOCK, (block) => block.replace(/[^\n]/g, ""))
    .replace(FUTURE, "")
    .replace(FINAL, "$1 = ")
    .replace(SIGNATURE, (_, head: string, list: string) => `${head}${bareParameters(list)}):`);
  return code.replace(/^from typing import (.*)$/m, (line, names: string) => {
    const isUsed = (name: string): boolean => code.replace(line, "").includes(name);
    const used = names.split(", ").filter(isUsed);
    return used.length ? `from typing import ${used.join(", ")}` : "";
  });
}

function bareParameters(list: string): string {
  let kept = "";
  let depth = 0;
  let isType = false;
  for (const character of list) {
    depth += Number("([{".includes(character)) - Number(")]}".includes(character));
    if (depth === 0 && ":,=".includes(character)) isType = character === ":";
    if (!isType || character === "\n") kept += character;
  }
  return kept;
}
