const FIGURE = /^[-+<]? ?\d/;
const ANYTHING = /^\S/;
const NEVER = /^(?!)/;

interface Label {
  /** Its spellings, as a pattern. A space also stands for a line break. */
  spelt: string;
  /** How its value must begin, if the label has no colon. */
  value: RegExp;
  /** Spellings that are also ordinary words or letters, and so count only after punctuation or at a line's start. */
  shy?: string;
}

/** Where one spelling begins another, the longer comes first. */
const LABELS = {
  aac: { spelt: "aac|ascending ac", value: FIGURE },
  ac: {
    spelt: "armou?r class(?: \\(ac\\))?|d?ac|a\\.c\\.",
    shy: "armou?r",
    value: /^(?:-? ?\d|\[\d|as |unarm|none|leather|chain|plate)/i,
  },
  hd: { spelt: "hit di[c]?e(?: \\(hd\\))?|hd|h\\.d\\.", value: FIGURE },
  hp: { spelt: "hit points?|hps?|h\\.p\\.", shy: "hits", value: /^\d/ },
  thac0: { spelt: "thac[0o]|to hit ac 0", value: /^\d/ },
  hitBonus: { spelt: "attack bonus|hit bonus|bhb|bab|ab", shy: "to[ -]hit", value: /^[-+]?\d/ },
  specialAttacks: { spelt: "special attacks?", shy: "sa", value: ANYTHING },
  specialDefences: { spelt: "special defen[sc]es?", shy: "sd", value: ANYTHING },
  magicResistance: { spelt: "magic resistance", shy: "mr", value: /^(?:\d|nil|none|standard|see|special)/i },
  special: {
    spelt: "special (?:abilities|ability|qualities)",
    shy: "specials?|abilities|spec|sp|sq",
    value: /^[\p{L}\d+]/u,
  },
  damage: {
    spelt: "damage ?(?:/|per) ?attacks?|damage|dmg|dam|dmge",
    shy: "d|dg|d/a",
    value: /^(?:\d|d\d|\(\d|by |as |per |weapon|special|nil|none|see |poison|varies)/i,
  },
  attacks: {
    spelt: "(?:no\\.?|number|#) ?(?:of )?(?:attacks?|att?s?|atks?)|atks?|atts?",
    shy: "attacks?(?:\\(s\\))?|at(?= \\d)",
    value: /^[\p{L}\d[+]/u,
  },
  move: { spelt: "movement(?: rate)?|move|mv|mov", shy: "speed|spd", value: /^(?:\(?\d|fl|sw|nil|none|immobile)/i },
  save: {
    spelt: "saving throws?|saves? as|saves?|sv",
    shy: "st|sav",
    value: /^(?:\d|[a-z]{1,2} ?:? ?\d|as |nm|nh|normal|fighter|cleric|thief|magic|dwarf|elf|halfling)/i,
  },
  morale: { spelt: "morale|ml", shy: "mor|m", value: /^(?:\d|[a-z ]{3,12}\(\d|n\/a|nil|special)/i },
  challenge: { spelt: "(?:challenge level|hde|cl|level|lvl) ?/ ?x\\.?p\\.?(?: value)?", value: ANYTHING },
  xp: { spelt: "xp value|x\\.p\\. value|experience(?: points| value)?|xpv?|exp|x\\.p\\.", value: /^\d/ },
  level: { spelt: "lvl|lv", shy: "level", value: /^\d/ },
  size: { spelt: "sz", shy: "size", value: /^(?:[tsmlhg]\b|tiny|small|medium|man|large|huge|garg)/i },
  alignment: { spelt: "alignment|al|align", value: /^(?:[lnc][gne]?\b|law|neut|chao|any|good|evil|varies|unal|nil)/i },
  appearing: { spelt: "(?:no\\.?|number|#) ?(?:appearing|encountered|app|enc)|na", value: /^(?:\d|wild|lair)/i },
  treasure: {
    spelt: "treasure type|hoard class|tt",
    shy: "treasure|hc",
    value: /^(?:[a-z]\b|[xvi]{1,5}\b|none|nil|\d|special)/i,
  },
  intelligence: {
    spelt: "intelligence",
    shy: "int",
    value: /^(?:\d|non|animal|semi|low|av|very|high|exc|gen|supra|god)/i,
  },
  climate: { spelt: "climate ?/ ?terrain", value: ANYTHING },
  frequency: { spelt: "frequency", value: /^(?:common|uncommon|rare|very|unique)/i },
  other: {
    spelt:
      "organi[sz]ation|activity cycle|% ?in lair|in lair|lair probability|psionic ability|attack ?/ ?defense modes|diet",
    value: ANYTHING,
  },
  notes: { spelt: "notes?|description", value: NEVER },
  kit: { spelt: "equipment|gear|possessions|spells|languages|page|source|terrain|habitat", value: NEVER },
  name: { spelt: "name", value: NEVER },
} satisfies Record<string, Label>;

export type Key = keyof typeof LABELS;
const ENTRIES = Object.entries(LABELS) as [Key, Label][];

/** A label as found. It is `firm` if it has a colon. */
export interface Mark {
  key: Key;
  start: number;
  end: number;
  firm: boolean;
  startsLine: boolean;
}

// "Challenge" goes first so that "Level/XP" is not taken for "Level", nor "Attack/Defense Modes" for "Attack".
const ORDER = [...ENTRIES.filter(([key]) => key === "challenge" || key === "other"), ...ENTRIES];
const SPELLINGS = ORDER.map(([, { spelt, shy = "(?!)" }]) => `(${spelt})|(${shy})`)
  .join("|")
  .replaceAll(" ", "\\s");
const ANY_LABEL = new RegExp(`(?<![\\p{L}\\d'#])(?:${SPELLINGS})(?![\\p{L}'])\\.?(\\s?[:=])?\\s?`, "giu");

/** After one of these, a label without a colon is part of a sentence. */
const LEAD_IN =
  /\b(?:ha[sd]|have|is|are|of|to|with|and|or|an|as|their|its|his|her|than|at|for|the|must|can|may|they|you)\s$/i;
const PROSE: readonly Key[] = ["special", "specialAttacks", "specialDefences", "notes", "kit"];

function entryOf(match: RegExpMatchArray): { key: Key; label: Label; shy: boolean } | null {
  const group = match.findIndex((text, index) => index > 0 && text !== undefined) - 1;
  const entry = ORDER[Math.floor(group / 2)];
  return entry ? { key: entry[0], label: entry[1], shy: group % 2 === 1 } : null;
}

/** The field that a table's heading names. */
export function keyOf(heading: string): Key | undefined {
  const [match] = heading.length < 40 ? heading.matchAll(ANY_LABEL) : [];
  return match?.[0] === heading ? entryOf(match)?.key : undefined;
}

function candidates(text: string): Mark[] {
  const marks: Mark[] = [];
  for (const match of text.matchAll(ANY_LABEL)) {
    const entry = entryOf(match);
    if (!entry) continue;
    const [start, end] = [match.index, match.index + match[0].length];
    const before = text.slice(Math.max(0, start - 12), start);
    const after = text.slice(end, end + 24).replaceAll("\n", " ");
    const firm = match.at(-1) !== undefined;
    const previous = marks.at(-1);
    const startsLine = start === 0 || before.endsWith("\n");
    const setOff = startsLine || /[;:,.([] ?$| - $/.test(before);
    if (!firm) {
      const afterFigure = /[\d)\]'"] $/.test(before) && /^\d/.test(after) && entry.key !== "level";
      // "Damage: special" and "Save D12" are values, and "d6" is a die.
      const isValue = previous?.end === start || /^[dm]$/i.test(match[0]);
      const inSentence =
        (LEAD_IN.test(before) && !startsLine) ||
        (previous && PROSE.includes(previous.key) && !setOff && entry.key !== "ac" && entry.key !== "hd");
      if (isValue || inSentence || !entry.label.value.test(after) || (entry.shy && !setOff && !afterFigure)) continue;
      // A list of damage may run "1d8, special".
      const listed = previous?.key === "damage" || previous?.key === "attacks";
      if (entry.key === "special" && listed && /[,/+]\s?$/.test(before)) continue;
    }
    marks.push({ key: entry.key, start, end, firm, startsLine });
  }
  return marks;
}

/** Drops labels inside a remark such as "(AC 2 from behind)". Brackets round a whole stat line are no remark. */
function outsideRemarks(text: string, marks: Mark[]): Mark[] {
  const dropped = new Set<Mark>();
  const open: { at: number; firstMark: number }[] = [];
  let passed = 0;
  for (const { 0: bracket, index } of text.matchAll(/[()[\]]/g)) {
    while ((marks[passed]?.start ?? Infinity) < index) passed++;
    if (bracket === "(" || bracket === "[") {
      open.push({ at: index, firstMark: passed });
      continue;
    }
    const pair = open.pop();
    if (!pair || index - pair.at > 160) continue;
    const inside = marks.slice(pair.firstMark, passed);
    const has = (...keys: Key[]): boolean => inside.some(({ key }) => keys.includes(key));
    const [first] = inside;
    if (first?.key === "hp" && first.firm && first.start === pair.at + 1 && marks[pair.firstMark - 1]?.key !== "hd")
      continue;
    if (!(has("ac", "aac") && (has("hd", "hp") || inside.length > 2))) for (const mark of inside) dropped.add(mark);
  }
  return marks.filter((mark) => !dropped.has(mark));
}

export function findMarks(text: string): Mark[] {
  return outsideRemarks(text, candidates(text));
}
