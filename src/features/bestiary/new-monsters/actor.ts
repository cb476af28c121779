import type { NewActor, NewItem } from "../../../engine/action";
import { icon } from "../../../engine/ids";
import { t, type Text } from "../../../engine/text";
import { averageHitPoints } from "../hit-dice";
import { readAbilities, type Abilities } from "../statblock/abilities";
import type { Block, ReadAttack, Sketched } from "../statblock/types";

export const PLAIN_ATTACK: ReadAttack = { name: "", count: 1, joins: "and", damage: "1d6", bonus: 0, note: "" };

const PORTRAITS: Record<string, string> = {
  undead: icon("foes/dread-skull"),
  goblinoid: icon("foes/goblin-head"),
  giant: icon("foes/giant"),
  lycanthrope: icon("foes/werewolf"),
  dragon: icon("foes/dragon-head"),
  otherworldly: icon("foes/daemon-skull"),
  construct: icon("foes/golem-head"),
};
const NATURAL = /bite|claw|talon|sting|tail|horn|gore|hoo[fv]|kick|fist|slam|touch|tentacle|beak|paw|maw|tusk|butt/i;
const MISSILE = /bow|sling|dart|arrow|boulder|rock|spit/i;

function paragraphs(passages: readonly string[]): string {
  const escaped = (text: string): string => text.replace(/[&<>"[@]/g, (char) => `&#${char.charCodeAt(0)};`);
  return passages.map((text) => `<p>${escaped(text).replaceAll("\n", "<br>")}</p>`).join("");
}

function weaponOf(attack: ReadAttack, plainName: string, read?: Abilities["attacks"][number]): NewItem {
  const { name, damage, ...routine } = attack;
  const { powers = [], note = "" } = read ?? {};
  const [natural, missile] = [NATURAL.test(name), MISSILE.test(name)];
  const danger = /poison|venom/i.test(note) ? "poison" : /paraly|petrif/i.test(note) ? "paralysis" : "";
  const save = powers.some(({ roll }) => roll === "save") ? "" : danger;
  return {
    type: "weapon",
    name: name || plainName,
    img: missile ? icon("pocket-bow") : natural ? icon("triple-claws") : icon("battered-axe"),
    system: {
      damage: damage ?? "",
      tags: missile ? ["missile"] : natural ? ["natural"] : [],
      bestiary: { ...routine, note, save },
      rules: { powers },
    },
  };
}

/** What an attack with no name is called. Several are numbered, to tell their buttons apart. */
export function plainName(attacks: readonly ReadAttack[], index: number): Text {
  const several = attacks.filter(({ name }) => !name).length > 1;
  return several ? t("statblock.nthAttack", { nth: index + 1 }) : t("statblock.attack");
}

/** Pasted words go only where the GM sees them, never into the public description. */
export function actorOf(
  monster: Sketched,
  localize: (text: Text) => string,
  block?: Pick<Block, "original" | "unread">,
): NewActor {
  const {
    name,
    hp = null,
    size = "M",
    kinds = [],
    attacks,
    specials = [],
    extras = [],
    printed: _printed,
    ...figures
  } = monster;
  const abilities = readAbilities(specials, attacks);
  const points = hp ?? averageHitPoints(figures.hd);
  return {
    type: "monster",
    name: name || localize(t("statblock.unnamed")),
    img: PORTRAITS[kinds[0] ?? ""] ?? icon("foes/bestial-fangs"),
    system: {
      hp: { value: points, max: points },
      level: Math.min(99, Math.floor(figures.hd.count)),
      size,
      kinds,
      notes: paragraphs([...extras, ...(block?.unread ?? [])]),
      bestiary: {
        ...figures,
        specials: abilities.specials.join("\n"),
        rollsHp: hp === null,
        original: block?.original ?? "",
      },
      rules: abilities.rules,
    },
    items: attacks.map((attack, index) =>
      weaponOf(attack, localize(plainName(attacks, index)), abilities.attacks[index]),
    ),
  };
}
