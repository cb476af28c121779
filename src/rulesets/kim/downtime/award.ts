import type { Context } from "../../../engine/action";
import { joinEntries, type ChatCard } from "../../../engine/chat-card";
import type { GameState } from "../../../engine/game-state";
import { icon } from "../../../engine/ids";
import { s, type Values } from "../../../engine/schema";
import { checked } from "../../../engine/schema/validate";
import { refuse, t } from "../../../engine/text";
import type { Window } from "../../../engine/view";
import { isPresent } from "../../../features/party/data";
import { isDead } from "../../../mechanics/hit-points/fallen";
import { awardXp } from "../../../mechanics/progression/award";
import type { Earning } from "../../../mechanics/progression/xp";
import { isHelpless } from "../death";
import { isGone } from "../line/standing";
import { kimActor } from "../model";
import { awardFor, monsterXp, OUTCOMES, type Award } from "../rules/experience";
import { paidFor } from "../stale";
import { eclOf, page } from "../stats";

export const AWARD = {
  /** The id of the fight that the monsters come from. */
  fight: s.text(),
  level: s.int(1, { min: 1, max: 99 }),
  monsters: s.list(s.object({ name: s.text(), xp: s.int(0, { min: 0, max: 1_000_000 }), outcome: s.choice(OUTCOMES) })),
  heroes: s.list(
    s.object({
      uuid: s.text(),
      present: s.bool(true),
      rolePlay: s.int(0, { min: 0, max: 500 }),
      objectives: s.int(0, { min: 0, max: 100_000 }),
    }),
  ),
};

type Sheet = Values<typeof AWARD>;

const SCALE = Array.from({ length: 11 }, (_, step) => step * 50);

function potOf(monsters: Sheet["monsters"]): number {
  return monsters.reduce((total, { xp, outcome }) => total + monsterXp(xp, outcome), 0);
}

function awards({ level, monsters, heroes }: Sheet): Award[] {
  const share = Math.floor(potOf(monsters) / Math.max(1, heroes.filter(({ present }) => present).length));
  return heroes.map((hero) => (hero.present ? awardFor(hero, level, share) : awardFor(hero, 0, 0)));
}

/** The dead earn nothing, and take no share from the living. */
function withoutTheDead(gameState: GameState, sheet: Sheet): Sheet {
  const heroes = sheet.heroes.map((hero) => {
    const creature = gameState.creature(hero.uuid);
    return creature && !isDead(creature, gameState) ? hero : { ...hero, present: false, objectives: 0 };
  });
  return { ...sheet, heroes };
}

function refuseIfPaid(gameState: GameState, fight: string): void {
  const paid = paidFor(gameState, fight);
  if (paid) refuse("kim.refusal.awarded", { name: paid.name });
}

/** The party and the foes of the present fight, as far as the table can tell what became of them. */
function firstGuess(gameState: GameState): Sheet {
  const party = gameState.party();
  const { id = "", fighters = [] } = gameState.fight() ?? {};
  const foes = paidFor(gameState, id) ? [] : fighters.filter(({ side }) => side === "foes");
  return {
    fight: foes.length > 0 ? id : "",
    level: Math.max(1, Math.round(party.reduce((total, each) => total + eclOf(each), 0) / Math.max(1, party.length))),
    monsters: foes.map((foe) => ({
      name: foe.creature.name,
      xp: kimActor.of(foe.creature).award,
      outcome: isGone(gameState, foe) ? "killed" : isHelpless(gameState, foe.creature) ? "defeated" : "encountered",
    })),
    heroes: party.map((each) => ({
      uuid: each.uuid,
      present: isPresent(each) && !isDead(each, gameState),
      rolePlay: 250,
      objectives: 0,
    })),
  };
}

declare module "../../../engine/chat-card" {
  interface CardState {
    award?: Pick<Sheet, "monsters" | "fight">;
  }
}

/** From the card that ended a fight, it lists that fight's foes, who have left the tracker. */
export async function openAward({ gameState, host, source }: Context): Promise<void> {
  const guess = firstGuess(gameState);
  const { monsters, fight } = source?.state?.award ?? guess;
  refuseIfPaid(gameState, fight);
  await host.openWindow("kim.award", { state: checked(AWARD, { ...guess, monsters, fight }) });
}

/** What the foes were worth, for the GM as a fight ends. */
export function offerAward({ gameState }: Context): ChatCard | null {
  const { monsters, fight } = firstGuess(gameState);
  if (monsters.length === 0) return null;
  const title = t("kim.award.title");
  return {
    title,
    img: icon("laurels"),
    only: "gm",
    rule: page("between/experience"),
    lines: [{ text: t("kim.award.offer", { xp: potOf(monsters) }) }],
    buttons: [{ label: title, action: "kim.openAward", repeatable: true }],
    state: { award: { monsters, fight } },
  };
}

/** Takes a monster off the list or, with no `remove`, adds a blank one. */
export function editAward({ window }: Context, { remove }: { remove: number | null }): void {
  const { monsters = [] } = (window?.state ?? {}) as Partial<Sheet>;
  const blank = { name: "", xp: 0, outcome: "killed" };
  window?.set({ monsters: remove === null ? [...monsters, blank] : monsters.filter((_, index) => index !== remove) });
}

export function giveAward({ gameState, window }: Context, given: Sheet): ChatCard {
  const sheet = withoutTheDead(gameState, window ? (window.state as Sheet) : given);
  // An award for role play alone leaves the fight still to be paid for.
  const fight = potOf(sheet.monsters) > 0 ? sheet.fight : "";
  refuseIfPaid(gameState, fight);
  const earned = awards(sheet).flatMap((award, index) => {
    const hero = gameState.creature(sheet.heroes[index]?.uuid ?? "");
    if (!hero || award.total === 0) return [];
    const earnings = (["monsters", "rolePlay", "objectives"] as const).map((key): Earning => ({
      origin: key === "monsters" ? key : "story",
      label: t(`kim.award.${key}`),
      amount: award[key],
    }));
    return awardXp(gameState, hero, earnings, { fight, itemised: true });
  });
  if (earned.length === 0) refuse("kim.refusal.noAward");
  window?.close();
  return {
    title: t("kim.award.title"),
    rule: page("between/experience"),
    ...joinEntries(earned),
  };
}

const award: Window = {
  title: t("kim.award.title"),
  template: "rulesets/kim/award",
  width: 640,
  gmOnly: true,
  state: AWARD,
  context({ gameState, state }) {
    const sheet = withoutTheDead(gameState, state as Sheet);
    const earned = awards(sheet);
    return {
      level: sheet.level,
      monsters: sheet.monsters.map((monster) => ({
        ...monster,
        earned: monsterXp(monster.xp, monster.outcome),
        outcomes: OUTCOMES.map((value) => ({
          value,
          label: t(`kim.award.${value}`),
          selected: value === monster.outcome,
        })),
      })),
      heroes: sheet.heroes.map((hero, index) => ({
        ...hero,
        name: gameState.creature(hero.uuid)?.name,
        award: earned[index],
        scale: SCALE.map((value) => ({
          value,
          label: t(`kim.award.scale.${value}`),
          selected: value === hero.rolePlay,
        })),
      })),
    };
  },
};

export default award;
