import { artOf, CODES, rankOf, standardFigures, suitOf } from "../../src/house-rules/cards/deck.ts";
import type { Code, Rank, Suit } from "../../src/house-rules/cards/deck.ts";

const SUIT_NAMES = { H: "Hearts", D: "Diamonds", C: "Clubs", S: "Spades" };
const RANK_NAMES = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split(" ");

const POWERS: Partial<Record<Rank, string>> = {
  A: "**Ace.** Those are its figures when played low. Played high, it has potency 4 and difficulty 11. Say which before you roll.",
  J: "**Jack.** Its range is rolled on 6d6. While it is in play, add 2 to checks for its suit and for other Jacks.",
  Q: "**Queen.** Its dice may be split, as may those of its suit while it is in play. Each turn two others can share its after-effect.",
  K: "**King.** It reaches everyone you choose within 2 paces. While it is in play, its suit's expiry is rolled on two dice, keeping the lower.",
};

function effects(code: Code, potency: number): [major: string, after: string] {
  const dice = `${potency}d6 (${potency * 2}d6 from level 4, ${potency * 3}d6 from 7, ${potency * 4}d6 from 10)`;
  const barrier =
    code === "KD"
      ? "A barrier surrounds you at 2 paces, and moves with you."
      : `A barrier fills ${potency}d6 adjoining spaces.`;
  const bySuit: Record<Suit, [string, string]> = {
    H: [
      `A creature is healed ${dice}, and you are healed ${potency}.`,
      `Your temporary hit points are topped up to ${potency} each turn (${potency * 2} from level 4, ${potency * 3} from 7, ${potency * 4} from 10).`,
    ],
    D: [
      `${barrier} Through it, foes shoot at −${potency} and allies save at +${potency}.`,
      `You have +${potency} AC and +${potency * 2} on saves.`,
    ],
    C: [`A creature takes ${dice} damage, or half if it saves.`, `Your weapons deal +${potency} damage.`],
    S: [
      `A creature is moved ${potency}d6 paces, or half as far if it saves.`,
      `Once a turn you may move a creature ${potency} ${potency === 1 ? "pace" : "paces"}, unless it saves.`,
    ],
  };
  return bySuit[suitOf(code)];
}

export default function spellCards(): object[] {
  return CODES.map((code, index) => {
    const [rank, suit] = [rankOf(code), suitOf(code)];
    const figures = standardFigures(code);
    const high = standardFigures(code, true);
    const [major, after] = effects(code, figures.potency);
    const paragraphs = [
      `**Major effect.** ${major}`,
      `**After-effect.** ${after}`,
      POWERS[rank],
      "Drop this on a caster to deal it. See [card magic](@whitebox-rules/card-magic/casting).",
    ];
    return {
      id: code.toLowerCase(),
      name: `${RANK_NAMES[index % RANK_NAMES.length]} of ${SUIT_NAMES[suit]}`,
      folder: SUIT_NAMES[suit],
      sort: (index + 1) * 100,
      img: artOf(code),
      description: paragraphs.filter(Boolean).join("\n\n"),
      system: {
        cards: {
          rank,
          suit,
          ...figures,
          ...(rank === "A" && { highPotency: high.potency, highDifficulty: high.difficulty }),
        },
      },
    };
  });
}
