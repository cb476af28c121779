import type { Context } from "../../../engine/action";
import { joinEntries, type ChatCard, type Entry } from "../../../engine/chat-card";
import type { Creature } from "../../../engine/creature";
import type { Fight } from "../../../engine/game-state";
import { icon } from "../../../engine/ids";
import { s, type Field } from "../../../engine/schema";
import { refuse, t } from "../../../engine/text";
import { experience as worthOf, figures } from "../../../features/bestiary";
import { needStash } from "../../../features/inventory/stash";
import { slowedLines } from "../../../features/inventory/transfer";
import { thosePresent } from "../../../features/party/data";
import { vitality } from "../../../mechanics/hit-points/hit-points";
import { awardXp, withXpPowers } from "../../../mechanics/progression/award";
import { gold } from "../changes";
import { hauled } from "./changes";
import { refereeSettings } from "./data";
import { shareOf } from "./share-size";

const RULE = "whitebox-rules/refereeing/sharing-out";

export interface Spoils {
  xp: number;
  gold: number;
}

/**
 * Equal shares for the living who are present. Each one's own bonus comes on top of their share.
 * `gems` is the worth of what is handed over whole: it earns experience as gold does, and brings no coins.
 */
export async function shareOut(context: Context, given: Spoils & { gems: number }): Promise<ChatCard> {
  const { gameState } = context;
  const { xpForGold, goldCounts } = gameState.settings(refereeSettings);
  const title = t("referee.share.title");
  const members = thosePresent(gameState);
  const sharesOf = (member: Creature): number => shareOf(member, gameState);
  const all = members.reduce((total, member) => total + sharesOf(member), 0);
  if (all === 0) refuse("party.refusal.nobody");
  const goldField = (amount: number): Field<number> => s.number(amount, { min: 0, label: t("referee.share.gold") });
  const fields = {
    xp: s.int(given.xp, { min: 0, label: t("referee.share.xp") }),
    gold: goldField(given.gold),
    earns: s.bool(xpForGold, { label: t("referee.field.xpForGold") }),
  };
  const check = ({ xp, gold }: Spoils): void => {
    if (xp + gold + given.gems === 0) refuse("referee.refusal.nothing");
  };
  const mustAsk = context.wantsOptions || given.xp + given.gold + given.gems === 0;
  const spoils = mustAsk ? await context.ask({ title, fields, check }) : { ...given, earns: xpForGold };
  const worth = (coins: number): number => (spoils.earns ? Math.floor(coins + given.gems) : 0);
  const xpWith = (coins: number): number => spoils.xp + (goldCounts === "found" ? worth(coins) : 0);
  const divide = (coins: number): Entry =>
    joinEntries(
      members.flatMap((member) => {
        const share = (whole: number): number => Math.floor((whole * sharesOf(member)) / all);
        const [monsters, amount] = [share(spoils.xp), share(Math.round(coins * 100)) / 100];
        return [
          awardXp(gameState, member, [
            { origin: "monsters", amount: monsters },
            { origin: "treasure", amount: share(xpWith(coins)) - monsters },
          ]),
          { changes: amount > 0 ? [gold.on(member, { amount })] : [] },
        ];
      }),
    );

  let coins = spoils.gold;
  const slowed = slowedLines(gameState, members, divide(coins).changes ?? []).map(({ text }) => text);
  // A macro that gives its figures is asked nothing, and reads of the load on the card.
  if (slowed.length > 0 && (mustAsk || context.source)) {
    const intro = t("referee.share.heavy", { slowed });
    ({ gold: coins } = await context.ask({ title, intro, fields: { gold: goldField(coins) }, confirm: title }));
  }
  if (spoils.xp + worth(coins) + coins === 0) refuse("referee.refusal.nothing");
  const waits =
    goldCounts === "home" && worth(coins) > 0 ? [hauled.on(await needStash(context), { gold: worth(coins) })] : [];
  const awards = await withXpPowers(context, joinEntries([divide(coins), { changes: waits }]));
  return {
    title,
    subtitle: t("referee.share.among", { xp: xpWith(coins), gold: coins, shares: all }),
    img: icon("two-coins"),
    only: "all",
    rule: RULE,
    ...joinEntries([awards, { lines: slowedLines(gameState, members, awards.changes ?? []) }]),
  };
}

/** What the fallen were worth, for the GM to hand out. Foes who fled or yielded can be counted too. */
export function offerSpoils({ gameState }: Context, { id, fighters }: Fight): ChatCard | null {
  const foes = fighters.filter(({ side, creature }) => side === "foes" && creature.type === "monster");
  const fallen = foes.filter(({ defeated, creature }) => defeated || vitality(creature, gameState) !== "up");
  const worth = (some: typeof foes): number => some.reduce((all, each) => all + worthOf(figures.of(each.creature)), 0);
  const [earned, whole] = [worth(fallen), worth(foes)];
  if (whole === 0) return null;
  // A fight that is resumed ends a second time, and still pays once.
  const share = { action: "referee.shareOut" as const, once: "share", scope: id };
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
      { label: t("treasure.roll"), action: "treasure.rollTreasure", args: { xp: whole }, once: "hoard", scope: id },
    ],
    only: "gm",
    rule: RULE,
  };
}
