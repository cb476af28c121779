import type { Context } from "../rules/action";
import { SIZES, type Size } from "../rules/creature";
import { s } from "../rules/schema";
import { refuse, t } from "../rules/text";
import { actorOf, PLAIN_ATTACK } from "./actor";
import { cleanLines } from "./clean";
import { readHitDice } from "./hit-dice";
import { guessKinds } from "./prose";
import { styleOf } from "./style";
import type { Desk } from "./types";

interface Sketch {
  name: string;
  hitDice: string;
  ac: number | null;
  damage: string;
  size: Size;
}

/** A monster from a name, Hit Dice and an armour class. The rest follows from those. */
export async function improvise(context: Context, given: Sketch): Promise<void> {
  const { host } = context;
  const style = await styleOf(context.table);
  const { initial, min, max, hint } = style.armor;
  const label = t("bestiary.field.ac");
  const { name, hitDice, ac, damage, size } =
    given.name && given.hitDice && given.ac !== null
      ? { ...given, ac: given.ac }
      : await context.ask({
          title: t("bestiary.improvise"),
          confirm: t("bestiary.create"),
          fields: {
            name: s.text(given.name, { label: t("bestiary.monsterName") }),
            hitDice: s.text(given.hitDice || "1", { label: t("bestiary.field.hd"), hint: t("bestiary.hitDiceHint") }),
            ac: s.int(given.ac ?? initial, { min, max, label, hint }),
            damage: s.formula(given.damage, { label: t("attack.damage") }),
            size: s.choice(SIZES, given.size, { hidden: !style.sized }),
          },
        });
  if (ac < min || ac > max) refuse("refusal.wholeNumber", { field: label, min, max });
  const desk: Desk = { game: style.game, guesses: [], warnings: [], faults: [], unread: [] };
  const read = readHitDice({ label: "", value: cleanLines([hitDice.slice(0, 100)])[0]?.text ?? "" }, desk);
  if (!read || desk.warnings.length + desk.unread.length > 0)
    refuse("bestiary.refusal.hitDice", { printed: hitDice.slice(0, 40) });
  const monster = {
    name: name.trim(),
    ac: style.armor.ascending(ac),
    size,
    ...read,
    kinds: guessKinds(name, []),
    attacks: [{ ...PLAIN_ATTACK, damage }],
  };
  const actor = actorOf(monster, (text) => host.localize(text));
  const [created] = await host.createActors([style.finish(actor, monster)]);
  if (created) await host.openSheet(created.uuid);
}
