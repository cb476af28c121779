import type { ActorContext } from "../../engine/action";
import type { Button, Entry } from "../../engine/chat-card";
import type { Situation } from "../../engine/rule-module";
import { ownersOf } from "../../engine/targets";
import { t } from "../../engine/text";
import { incapacity, isDead } from "../../mechanics/hit-points/fallen";
import { CardDraft } from "../../mechanics/powers/card-draft";
import { keyOfPower, nameOfPower, powersOf } from "../../mechanics/powers/held";
import type { Period } from "../../mechanics/powers/power";
import { setOffEach } from "../../mechanics/powers/react";
import { hasUsesLeft } from "../../mechanics/powers/run";
import { comesUp } from "../../mechanics/powers/set-off";
import { raises } from "../../mechanics/powers/targets";
import { renewing } from "../../mechanics/powers/uses";

/** Rolls for the powers that are ready only in some rounds, such as a dragon's breath, and tells their owner. */
async function readiness(context: ActorContext): Promise<Entry> {
  const { actor, gameState } = context;
  const draft = new CardDraft(gameState);
  for (const held of powersOf(actor, gameState, "use")) {
    if (held.power.chance === 100 || incapacity(actor, gameState) || !hasUsesLeft(context, held, actor)) continue;
    const [name, isReady] = [nameOfPower(held), await comesUp(context, held, actor)];
    const args = { power: keyOfPower(held) };
    const button: Button = {
      label: t("powers.useNamed", { name }),
      action: "powers.activatePower",
      actor: actor.uuid,
      args,
    };
    const text = t(isReady ? "powers.ready" : "powers.notReady", { name });
    draft.add({ lines: [{ text, only: ownersOf(actor) }], buttons: isReady ? [button] : [] });
  }
  return draft.entry;
}

/** A moment's upkeep: some uses come back, and its powers go off. Of the dead's, only those that raise do. */
export function atMoment(
  trigger: string,
  ...renewed: Period[]
): (context: ActorContext, situation?: Situation) => Promise<Entry> {
  return async (context, situation = {}) => {
    const { actor, gameState } = context;
    const draft = new CardDraft(gameState);
    draft.add({ changes: renewing(actor, renewed) });
    const holder = draft.now(actor);
    const powers = powersOf(holder, gameState, trigger).filter(
      ({ power }) => raises(power) || !isDead(holder, gameState),
    );
    draft.add(await setOffEach(context, powers, { trigger, holder, situation }));
    if (trigger === "turnStart") draft.add(await readiness({ ...context, actor: draft.now(actor) }));
    return draft.entry;
  };
}
