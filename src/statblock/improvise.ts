import type { Context } from "../rules/action";
import { s } from "../rules/schema";
import { refuse, t } from "../rules/text";
import { actorOf, PLAIN_ATTACK } from "./actor";
import { cleanLines } from "./clean";
import { readHitDice } from "./hit-dice";
import { guessKinds } from "./prose";
import type { Desk } from "./types";

interface Sketch {
  name: string;
  hitDice: string;
  ac: number | null;
  damage: string;
}

/** A monster from a name, Hit Dice and an armour class. The rest follows from those. */
export async function improvise(context: Context, given: Sketch): Promise<void> {
  const { host } = context;
  const { name, hitDice, ac, damage } =
    given.name && given.hitDice && given.ac !== null
      ? { ...given, ac: given.ac }
      : await context.ask({
          title: t("bestiary.improvise"),
          confirm: t("bestiary.create"),
          fields: {
            name: s.text(given.name, { label: t("bestiary.monsterName") }),
            hitDice: s.text(given.hitDice || "1", { label: t("bestiary.field.hd"), hint: t("bestiary.hitDiceHint") }),
            ac: s.int(given.ac ?? 12, { min: -20, max: 60, label: t("bestiary.field.ac"), hint: t("bestiary.acHint") }),
            damage: s.formula(given.damage, { label: t("attack.damage") }),
          },
        });
  const desk: Desk = { game: "whitebox", guesses: [], warnings: [], faults: [], unread: [] };
  const read = readHitDice({ label: "", value: cleanLines([hitDice.slice(0, 100)])[0]?.text ?? "" }, desk);
  if (!read || desk.warnings.length + desk.unread.length > 0)
    refuse("bestiary.refusal.hitDice", { printed: hitDice.slice(0, 40) });
  const monster = {
    name: name.trim(),
    ac,
    ...read,
    kinds: guessKinds(name, []),
    attacks: [{ ...PLAIN_ATTACK, damage }],
  };
  const [created] = await host.createActors([actorOf(monster, (text) => host.localize(text))]);
  if (created) await host.openSheet(created.uuid);
}
