import type { ActorContext } from "../../engine/action";
import type { ChatCard } from "../../engine/chat-card";
import { isCarried, itemsOf, type Creature, type Item } from "../../engine/creature";
import { packUuid } from "../../engine/ids";
import { copy, s } from "../../engine/schema";
import { refuse, t } from "../../engine/text";
import { gainItems, setValues } from "../../mechanics/edits";
import { prepareHitPoints } from "../../mechanics/hit-points/hit-points";
import { optionsByUuid } from "../../mechanics/inventory/pick-item";
import { rollHitDice } from "../../mechanics/progression/levels";
import { anyOf, rollInOrder } from "../../mechanics/progression/new-character";
import { constitutionBonus, hitPointsGained, nameOf } from "./character";
import { actorData, classData, page, SCORES, type Group } from "./model";

/** What a character made at random carries, so that it can join a fight at once. These kits are ours. */
const KITS: Record<Group, { weapons: string[]; armor: string[] }> = {
  warrior: { weapons: ["long-sword", "short-bow"], armor: ["chain-mail", "shield"] },
  priest: { weapons: ["footmans-mace", "sling"], armor: ["scale-mail", "shield"] },
  rogue: { weapons: ["short-sword", "sling"], armor: ["leather"] },
  wizard: { weapons: ["quarterstaff", "dart"], armor: [] },
};

function kitFor(actor: Creature, classItem: Item<"class"> | undefined): string[] {
  if (!classItem || actor.items.some(isCarried)) return [];
  return Object.entries(KITS[classData.of(classItem).group]).flatMap(([pack, slugs]) =>
    slugs.map((slug) => packUuid(`adnd2e-${pack}`, "Item", slug)),
  );
}

/** Takes a blank character to first level: ancestry, up to three classes, scores and hit points. Chance picks one class. */
export async function createCharacter(context: ActorContext, atRandom: boolean): Promise<ChatCard> {
  const { actor, dice, host, gameState } = context;
  if (itemsOf(actor, "class").length > 0) refuse("adnd2e.refusal.hasClass", { name: actor.name });
  const [ancestries, callings] = [await host.items("ancestry"), await host.items("class")];
  const another = [{ value: "", label: t("adnd2e.create.none") }, ...optionsByUuid(callings)];
  const title = t("adnd2e.create.title");
  const any = (items: readonly { uuid: string }[]): string => anyOf(dice, items)?.uuid ?? "";
  const { ancestry, first, second, third, rolls } = atRandom
    ? { ancestry: any(ancestries), first: any(callings), second: "", third: "", rolls: true }
    : await context.ask({
        title,
        fields: {
          ancestry: s.pick(optionsByUuid(ancestries), undefined, { label: t("adnd2e.create.ancestry") }),
          first: s.pick(optionsByUuid(callings), undefined, { label: t("adnd2e.create.first") }),
          second: s.pick(another, "", { label: t("adnd2e.create.second") }),
          third: s.pick(another, "", { label: t("adnd2e.create.third") }),
          rolls: s.bool(true, { label: t("adnd2e.create.rolls") }),
        },
      });
  const classes = callings.filter(({ uuid }) => [first, second, third].includes(uuid));
  const origin = itemsOf(actor, "ancestry").length > 0 ? [] : ancestries.filter(({ uuid }) => uuid === ancestry);
  const items = [...origin, ...classes];
  const roll = async (formula: string, key: string): Promise<number> =>
    (await dice.roll(formula, { label: nameOf(key), final: true })).total;

  const made = { ...actor, system: copy(actor.system), items: [...actor.items, ...items] };
  const data = actorData.of(made);
  if (rolls) data.scores = await rollInOrder(context, SCORES, nameOf);
  const isWarrior = classes.some((item) => classData.of(item).group === "warrior");
  if (isWarrior && data.scores.str === 18 && !data.exceptional) data.exceptional = await roll("1d100", "exceptional");
  let rolled = 0;
  for (const item of classes)
    rolled += await rollHitDice(context, made, 1, `1d${classData.of(item).hitDie}`, {
      label: nameOf("hitDie"),
      final: true,
    });
  const bonus = constitutionBonus(made);
  const hitPoints = hitPointsGained(Math.floor(rolled / Math.max(1, classes.length)), bonus);
  // Constitution is added as a bonus, so that it follows the score.
  const max = hitPoints.total - bonus;
  made.system.hp.max = max;
  prepareHitPoints(made, gameState);

  const gained = [...items.map(({ uuid }) => uuid), ...(atRandom ? kitFor(actor, classes[0]) : [])];
  const adnd2e = rolls ? { scores: data.scores, exceptional: data.exceptional } : { exceptional: data.exceptional };
  return {
    title,
    subtitle: items.map(({ name }) => name),
    lines: [{ text: t("core.field.hp"), sum: hitPoints }],
    changes: [
      ...(await gainItems(
        host,
        actor,
        gained.map((from) => ({ from })),
      )),
      setValues.on(actor, { system: { hp: { max, value: made.system.hp.max }, adnd2e } }),
    ],
    rule: page("characters/classes"),
  };
}
