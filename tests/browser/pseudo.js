// Turns the catalogue on standard input into a pseudo-language, in which every letter is Greek.

import { TextElement, Visitor, parse, serialize } from "@fluent/syntax";
import { readFileSync } from "node:fs";
import { stdout } from "node:process";

class Greek extends Visitor {
  genericVisit(node) {
    if (node instanceof TextElement) node.value = node.value.replace(/[A-Za-z]/g, "λ");
    super.genericVisit(node);
  }
}

const catalogue = parse(readFileSync(0, "utf8"), {});
new Greek().visit(catalogue);
stdout.write(serialize(catalogue, {}));
