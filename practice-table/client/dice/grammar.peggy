// A formula is a flat list of terms and operators. Brackets keep their text, and are parsed again as rolls of their own.

Formula
  = _ sign:Signs? _ head:Term tail:(_ @Step)* _ {
      const lead = sign === "-" ? [{ kind: "operator", operator: "-" }] : [];
      return [...lead, head, ...tail.flat()];
    }

Step
  = operator:Signs _ term:Term { return [{ kind: "operator", operator }, term]; }
  / operator:[*/%] _ sign:Signs? _ term:$Term &{ return sign === "-"; } {
      return [{ kind: "operator", operator }, { kind: "brackets", formula: "-" + term, flavor: null }];
    }
  / operator:[*/%] _ Signs? _ term:Term { return [{ kind: "operator", operator }, term]; }

Signs
  = signs:[+-]|1.., _| { return signs.filter((sign) => sign === "-").length % 2 ? "-" : "+"; }

Term
  = term:(Dice / Call / Brackets / Number / Word) flavor:(_ @Flavor)? { return { ...term, flavor }; }

Dice
  = number:Amount? [dD] faces:Amount modifiers:$[a-zA-Z0-9<>=]* { return { kind: "dice", number, faces, modifiers }; }

Amount
  = Digits
  / "(" @Nested ")"

Call
  = name:$([a-zA-Z] [a-zA-Z0-9]*) "(" terms:($([^(),] / "(" Nested ")")+)|.., ","| ")" { return { kind: "call", name, terms }; }

Brackets
  = "(" formula:Nested ")" { return { kind: "brackets", formula }; }

Nested
  = $([^()] / "(" Nested ")")*

Number
  = number:Digits ![a-zA-Z] { return { kind: "number", number: Number(number) }; }

Digits
  = $([0-9]+ ("." [0-9]+)? / "." [0-9]+)

Word
  = word:$[^ \t\r\n(){}[\]+*/%,-]+ { return { kind: "word", word }; }

Flavor
  = "[" @$[^[\]]+ "]"

_ = [ \t\r\n]*
