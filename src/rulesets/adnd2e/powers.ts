import { defineChange } from "../../engine/change";
import type { Entry } from "../../engine/chat-card";
import { itemsOf, type Creature } from "../../engine/creature";
import { countsIn } from "../../engine/in-play";
import { s } from "../../engine/schema";
import { t } from "../../engine/text";
import type { Harm } from "../../mechanics/attack/attack";
import { bonus } from "../../mechanics/bonuses/bonus";
import { beginLasting, endingOf, endLasting, lastingOn } from "../../mechanics/conditions/lasting";
import { maxHitPoints } from "../../mechanics/hit-points/hit-points";
import type { PowerRules } from "../../mechanics/powers/game";
import { valueOf } from "../../mechanics/powers/invocation";
import type { OutcomeCall, OutcomeType } from "../../mechanics/powers/registry";
import { skins, usedOnce } from "./changes";
import { constitutionBonus, levelOf } from "./character";
import { passesCheck } from "./checks";
import { landSpell } from "./magic/effects";
import { actorData, classData, settings, spellData } from "./model";
import { levelShare, plusSixtieths } from "./points";
import { fearOf, growthOf } from "./states";

export function said(key: string, { name }: Creature): Entry {
  return { lines: [{ text: t(key, { name }) }] };
}

/** A meteor is all fire and all impact, so the weaker of the two protections is the one that counts. */
export function damageThrough(rolled: number, ...percents: number[]): number {
  return Math.floor((rolled * Math.max(...percents)) / 100);
}

/** The percentages of fire and impact that get through, for damage that is not a weapon's blow. */
export function resistDamage(harm: Harm): void {
  const { taken, skins: stoneskins } = actorData.of(harm.victim);
  const through = Object.entries({ fire: taken.fire, impact: stoneskins > 0 ? 0 : taken.impact });
  const percents = through.flatMap(([tag, percent]) => (harm.tags.includes(tag) ? percent : []));
  if (percents.length === 0 || harm.tags.includes("weapon")) return;
  const amount = damageThrough(harm.amount, ...percents);
  if (amount < harm.amount) harm.lines.push({ text: t("adnd2e.cast.resists", { name: harm.victim.name }) });
  harm.amount = amount;
}

/** A spell of the opposite kind ends the one that is working, and is itself spent. The caster may ask for less than its amount. */
async function resize({ context, use, outcome, subject, scope, amount }: OutcomeCall): Promise<Entry> {
  const most = await amount();
  const change = Math.sign(most) * Math.min(Math.abs(most), use.values.percent ?? Infinity);
  const now = growthOf(context.gameState, subject);
  const working = lastingOn(subject).find(({ bonuses }) =>
    bonuses.some((each) => each.stat === "sizePercent" && Number(each.amount) === now),
  );
  if (working && now * change < 0)
    return { ...said("adnd2e.size.cancels", subject), changes: [endLasting.on(subject, working)] };
  const left = Math.max(1, await valueOf(context, outcome.duration.trim() || "1", scope, { label: use.name }));
  const bonuses = [bonus("sizePercent", change, { type: "size", stacks: false })];
  const entry = { id: `size.${change}.${left}`, name: use.name, source: use.holder, tags: use.tags, bonuses, left };
  const changes = [beginLasting.on(subject, { ...entry, ends: "rounds" })];
  return { ...(Math.abs(now) >= Math.abs(change) && said("adnd2e.size.waits", subject)), changes };
}

/** Fear of any source lifts, but a phobia only yields to a new Wisdom check. */
async function calm({ context, subject }: OutcomeCall): Promise<Entry> {
  const fear = fearOf(subject);
  if (!fear) return said("adnd2e.cast.unafraid", subject);
  if (fear === "phobia" && !(await passesCheck(context.dice, subject, "wis")))
    return said("adnd2e.cast.stillAfraid", subject);
  return { ...(fear === "phobia" && said("adnd2e.cast.phobia", subject)), changes: endingOf(subject, "afraid") };
}

export const outcomes: Record<string, OutcomeType> = {
  resize: { label: t("adnd2e.outcome.resize"), fields: ["amount", "duration"], run: resize },
  calm: { label: t("adnd2e.outcome.calm"), fields: [], run: calm },
  stoneskins: {
    label: t("adnd2e.outcome.stoneskins"),
    fields: ["amount"],
    run: async ({ subject, amount }) => ({ changes: [skins.on(subject, { amount: Math.max(0, await amount()) })] }),
  },
};

/** Each level comes off the highest class. With no table of experience here, halving it is our figure. */
export const drained = defineChange({
  type: "adnd2e.drained",
  anyone: true,
  shape: { levels: s.int(1, { min: 1, max: 99 }) },
  describe: ({ levels }) => t("adnd2e.change.drained", { levels }),
  apply(draft, { levels }, gameState) {
    const { system, creature } = draft;
    const items = itemsOf(draft, "class").filter((item) => countsIn(gameState.ruleset, item.system));
    const [classes, data] = [items.map((item) => classData.of(item)), actorData.of(draft)];
    const added = maxHitPoints(draft) - system.hp.max - constitutionBonus(creature);
    for (let lost = 0; lost < levels; lost++) {
      const [highest] = classes.toSorted((a, b) => b.level - a.level);
      if (!highest || highest.level === 1) break;
      system.hp.max -= Math.floor(system.hp.max / classes.reduce((all, { level }) => all + level, 0));
      Object.assign(highest, { level: highest.level - 1, xp: Math.floor(highest.xp / 2) });
      const share = levelShare(gameState.settings(settings).pointsPerLevel, classes.length);
      Object.assign(data, plusSixtieths(data, -Math.min(share, data.points * 60 + data.sixtieths)));
    }
    const most = system.hp.max + added + constitutionBonus({ ...creature, items });
    system.hp.value = Math.min(system.hp.value, Math.max(1, most));
  },
});

export const powerRules: PowerRules = {
  land: landSpell,
  drain: (creature, levels) => (levelOf(creature) > levels ? [drained.on(creature, { levels })] : null),
  spendSlot(creature, least) {
    const [spell] = itemsOf(creature, "spell")
      .map((item) => ({ item: item.id, name: item.name, ...spellData.of(item) }))
      .filter(({ level, memorised, used }) => level >= least && used < memorised)
      .toSorted((a, b) => a.level - b.level);
    return spell ? usedOnce.on(creature, spell) : null;
  },
};
