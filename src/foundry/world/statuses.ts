import { icon, stableId } from "../../engine/ids";
import { t } from "../../engine/text";
import { allModules } from "../../features/registry";
import { iconsOf, type Condition } from "../../mechanics/conditions/conditions";
import { vitality } from "../../mechanics/hit-points/hit-points";
import { RETIRED_ICONS } from "../../migrations/retired";
import { postCards } from "../chat/post";
import { localize } from "../display/i18n";
import { withErrorNotice } from "../display/notices";
import { inTurn, writesFor } from "../writes/writer";
import { isHidden, type AnyActor } from "./creatures";
import { gameState, viewOf } from "./game-state";

const DEAD: Condition = { id: "dead", label: t("core.dead"), img: icon("death-skull") };

let cores: CONFIG.StatusEffect[] | undefined;

/** Lists this game's conditions on the token HUD beside core's own. Mirrored statuses are not for clicking. */
export function registerStatuses(): void {
  const entry = ({ id, label, img }: Condition, hud: boolean): CONFIG.StatusEffect => ({
    id,
    _id: stableId("status", id),
    name: localize(label),
    img,
    hud,
  });
  cores ??= [...CONFIG.statusEffects];
  const ours = new Map(
    [...allModules(), ...gameState.modules].flatMap(iconsOf).map((status) => [status.id, entry(status, false)]),
  );
  for (const condition of conditionsInPlay()) ours.set(condition.id, entry(condition, true));
  CONFIG.statusEffects = [...ours.values(), ...cores.filter(({ id }) => !ours.has(id))];
}

/** A game may give "dead", which takes a creature out of the fight, a name and picture of its own. */
export function conditionsInPlay(): Condition[] {
  const all = [DEAD, ...gameState.modules.flatMap((module) => module.conditions ?? [])];
  return [...new Map(all.map((condition) => [condition.id, condition])).values()];
}

export function isMirrored(effect: ActiveEffect.Implementation): boolean {
  return allModules()
    .flatMap(iconsOf)
    .some(({ id }) => effect.id === stableId("status", id));
}

/**
 * Makes an actor's token icons match its data. "Dead" follows only a change of health,
 * so that a GM may mark a creature defeated, or raise it, by hand.
 */
export async function mirrorStatuses(changed: AnyActor, healthChanged: boolean): Promise<void> {
  if (!(await writesFor(changed))) return;
  const moved = new Set<string>();
  await inTurn(changed.uuid, async (actor) => {
    const retired = RETIRED_ICONS.map((id) => stableId("status", id)).filter((id) => actor.effects.has(id));
    if (retired.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", retired);
    const creature = viewOf(actor);
    const isDead = vitality(creature, gameState) === "dead";
    const wanted = new Map(
      allModules()
        .flatMap(iconsOf)
        .map(({ id }) => [id, false]),
    );
    for (const status of gameState.modules.flatMap(iconsOf)) {
      wanted.set(status.id, !isDead && status.shows(creature, gameState));
    }
    if (healthChanged) wanted.set(DEAD.id, isDead);
    for (const [id, active] of wanted) {
      if (actor.effects.has(stableId("status", id)) === active) continue;
      await actor.toggleStatusEffect(id, { active, overlay: id === DEAD.id });
      moved.add(id);
    }
  });
  if (!moved.has(DEAD.id)) return;
  for (const module of gameState.modules) {
    const card = await module.afterDeath?.(viewOf(changed), gameState);
    if (card) await withErrorNotice(() => postCards([{ card: { ...card, only: isHidden(changed) ? "gm" : "all" } }]));
  }
}
