import type { Creature } from "../../rules/creature";
import type { Situation } from "../../rules/module";
import type { Part } from "../../rules/parts";
import type { Table } from "../../rules/table";
import { areAllies } from "../../rules/targets";
import { t } from "../../rules/text";
import { spellLabel } from "./caster";
import { deckData, type Gift } from "./model";

/** Dangers that come from a distance, and so are taken to come through a barrier. */
const FROM_AFAR = ["breath", "spell", "wand"];

/** A foe is on the far side until it has crossed. Only a roll names a foe, so the caster may be read. */
function isBeyond(foe: Creature, sheltered: Creature, gift: Gift, table: Table): boolean {
  const caster = table.creature(gift.from);
  const spell = caster ? deckData.of(caster).play.find(({ code }) => code === gift.code) : undefined;
  return !areAllies(table, sheltered, foe) && !spell?.crossed.includes(foe.uuid);
}

function partsOf(sheltered: Creature, sign: 1 | -1, counts: (gift: Gift) => boolean): Part[] {
  return deckData
    .of(sheltered)
    .gifts.filter((gift) => gift.kind === "sheltered" && counts(gift))
    .map((gift) => ({ label: t("cards.part.barrier", { card: spellLabel(gift) }), value: sign * gift.potency }));
}

/** What the barriers in front of a target do to a missile. */
export function missileCover(shooter: Creature, { foe: target, tags }: Situation, table: Table): Part[] {
  if (!target || !tags?.includes("missile")) return [];
  return partsOf(target, -1, (gift) => isBeyond(shooter, target, gift, table));
}

/** A save that names no foe is helped if the danger is from afar, or someone has said that the creature has cover. */
export function saveCover(creature: Creature, { foe, tags = [] }: Situation, table: Table): Part[] {
  return partsOf(creature, 1, (gift) =>
    foe ? isBeyond(foe, creature, gift, table) : !gift.assumed || tags.some((tag) => FROM_AFAR.includes(tag)),
  );
}
