export type Node = { flavor?: string | null } & (
  | { kind: "operator"; operator: string }
  | { kind: "number"; number: number }
  | { kind: "dice"; number: string | null; faces: string; modifiers: string }
  | { kind: "brackets"; formula: string }
  | { kind: "call"; name: string; terms: string[] }
  | { kind: "word"; word: string }
);

export function parse(formula: string): Node[];
