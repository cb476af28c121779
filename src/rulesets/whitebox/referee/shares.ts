import type { Context } from "../../../rules/action";
import { joinEntries, type Card, type Entry } from "../../../rules/card";
import { vitality } from "../../../rules/combat/hit-points";
import type { Creature } from "../../../rules/creature";
import { icon } from "../../../rules/ids";
import { experience as worthOf, figures } from "../../../rules/modules/bestiary";
import { liegeOf, thosePresent } from "../../../rules/modules/party/data";
import { s } from "../../../rules/schema";
import type { Fight, Table } from "../../../rules/table";
import { refuse, signed, t } from "../../../rules/text";
import { experience, gold } from "../changes";
import { classOf, xpBonus } from "../character";
import { actorData, classData } from "../model";
import { refereeSettings } from "./data";

const RULE = "whitebox-rules/refereeing/sharing-out";
const HENCHMAN_SHARES = { half: 0.5, full: 1, nothing: 0 };

export interface Spoils {
  xp: number;
  gold: number;
}

function award(member: Creature, table: Table, share: Spoils): Entry {
  const { name, system, type } = member;
  const bonus = xpBonus(member, table).total;
  const amount = type === "character" ? Math.floor((share.xp * (100 + bonus)) / 100) : 0;
  const calling = classOf(member);
  const needs = (calling && classData.of(calling).levels[system.level]?.xp) ?? Infinity;
  const { xp } = actorData.of(member);
  return {
    lines: [
      ...(bonus && amount ? [{ text: t("referee.share.bonus", { name, xp: share.xp, bonus: signed(bonus) }) }] : []),
      ...(xp < needs && needs <= xp + amount
        ? [{ text: t("referee.share.enough", { name }), tone: "good" as const }]
        : []),
    ],
    changes: [
      ...(amount > 0 ? [experience.on(member, { amount })] : []),
      ...(share.gold > 0 ? [gold.on(member, { amount: share.gold })] : []),
    ],
  };
}

/** Equal shares for the living who are present. Each one's own bonus comes on top of their share. */
export async function shareOut(context: Context, given: Spoils): Promise<Card> {
  const { table } = context;
  const { henchmanShare, xpForGold } = table.settings(refereeSettings);
  const title = t("referee.share.title");
  const sharers = thosePresent(table)
    .filter((member) => vitality(member, table) !== "dead")
    .map((member) => ({ member, shares: liegeOf(member, table) ? HENCHMAN_SHARES[henchmanShare] : 1 }));
  const all = sharers.reduce((total, { shares }) => total + shares, 0);
  if (all === 0) refuse("party.refusal.nobody");
  const fields = {
    xp: s.int(given.xp, { min: 0, label: t("referee.share.xp") }),
    gold: s.number(given.gold, { min: 0, label: t("referee.share.gold") }),
    earns: s.bool(xpForGold, { label: t("referee.field.xpForGold") }),
  };
  const mustAsk = context.wantsOptions || given.xp + given.gold === 0;
  const spoils = mustAsk ? await context.ask({ title, fields }) : { ...given, earns: xpForGold };
  if (spoils.xp + spoils.gold === 0) refuse("referee.refusal.nothing");
  const xp = spoils.xp + (spoils.earns ? Math.floor(spoils.gold) : 0);
  const copper = Math.round(spoils.gold * 100);
  const awards = sharers.map(({ member, shares }) =>
    award(member, table, { xp: Math.floor((xp * shares) / all), gold: Math.floor((copper * shares) / all) / 100 }),
  );
  return {
    title,
    subtitle: t("referee.share.among", { xp, gold: spoils.gold, shares: all }),
    img: icon("two-coins"),
    only: "all",
    rule: RULE,
    ...joinEntries(awards),
  };
}

/** What the fallen were worth, for the GM to hand out. Foes who fled or yielded can be counted too. */
export function offerSpoils({ table }: Context, { fighters }: Fight): Card | null {
  const foes = fighters.filter(({ side, creature }) => side === "foes" && creature.type === "monster");
  const fallen = foes.filter(({ defeated, creature }) => defeated || vitality(creature, table) !== "up");
  const worth = (some: typeof foes): number => some.reduce((all, each) => all + worthOf(figures.of(each.creature)), 0);
  const [earned, whole] = [worth(fallen), worth(foes)];
  if (whole === 0) return null;
  const share = { action: "referee.shareOut", once: "share" };
  return {
    title: t("referee.spoils.title"),
    img: icon("laurels"),
    verdict: { text: t("referee.spoils.xp", { xp: earned }), tone: "plain" },
    lines: fallen.map((each) => ({ text: t("referee.spoils.each", { name: each.creature.name, xp: worth([each]) }) })),
    buttons: [
      ...(earned > 0 ? [{ ...share, label: t("referee.spoils.share", { xp: earned }), args: { xp: earned } }] : []),
      ...(whole > earned
        ? [{ ...share, label: t("referee.spoils.shareAll", { xp: whole }), args: { xp: whole } }]
        : []),
      { label: t("treasure.roll"), action: "treasure.rollTreasure", args: { xp: whole } },
    ],
    only: "gm",
    rule: RULE,
  };
}
