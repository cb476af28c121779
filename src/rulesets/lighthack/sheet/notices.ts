import type { Button } from "../../../engine/chat-card";
import type { Tone } from "../../../engine/dice";
import { uses } from "../../../engine/game-state";
import { t, type Text } from "../../../engine/text";
import type { SheetView } from "../../../engine/view";
import { presentMembers } from "../../../features/party/data";
import { usesCards } from "../../../house-rules/cards/caster";
import { qualityOf } from "../../../house-rules/qualities/data";
import { isDead } from "../../../mechanics/hit-points/fallen";
import { vitality } from "../../../mechanics/hit-points/hit-points";
import { hasHitPoints } from "../creation";
import { isDown } from "../death";
import { actorData } from "../model";
import { isBlank } from "../numbers";
import { bindable, tendButton, turnsLeft } from "../wounds";

interface Notice {
  text: Text;
  tone?: Tone;
  buttons?: Button[];
}

function welcome({ actor, gameState }: SheetView): Notice {
  const button = (label: Text, hp: string): Button => ({ label, action: "lighthack.rollUp", args: { hp } });
  return hasHitPoints(actor, gameState)
    ? { text: t("lighthack.create.noScores"), buttons: [button(t("lighthack.create.rollScores"), "five")] }
    : {
        text: t("lighthack.create.welcome"),
        buttons: [button(t("lighthack.create.takeFive"), "five"), button(t("lighthack.create.rollHp"), "roll")],
      };
}

function fallenFriends({ actor, gameState }: SheetView): Notice[] {
  return presentMembers(gameState)
    .filter((friend) => isDown(friend, gameState))
    .map((friend) => ({
      text: t("lighthack.wounds.friendDown", { name: friend.name, turns: turnsLeft(friend, gameState) }),
      buttons: [{ ...tendButton(friend), args: { who: friend.uuid, by: actor.uuid } }],
    }));
}

/** Whatever needs the player's attention before anything else on the sheet. */
export function noticesOf(view: SheetView): Notice[] {
  const { actor, gameState } = view;
  const state = isDead(actor, gameState) ? "dead" : vitality(actor, gameState);
  const most = bindable(actor);
  const notices: Notice[] = [];
  if (isBlank(actor)) notices.push(welcome(view));
  if (actorData.of(actor).retired) notices.push({ text: t("lighthack.gold.isRetired", { name: actor.name }) });
  if (state === "dead") notices.push({ text: t("core.dead"), tone: "bad" });
  if (state === "dying") {
    const buttons = gameState.isGM ? [tendButton(actor)] : [];
    notices.push({ text: t("lighthack.wounds.down", { turns: turnsLeft(actor, gameState) }), tone: "bad", buttons });
  }
  if (most > 0) {
    const buttons = [{ label: t("lighthack.wounds.bind"), action: "lighthack.bindWounds" as const }];
    notices.push({ text: t("lighthack.wounds.offer", { most }), buttons });
  }
  if (state === "up") notices.push(...fallenFriends(view));
  if (qualityOf(actor, gameState)?.system.identifier === "sulfur")
    notices.push({ text: t("lighthack.sulfur"), tone: "mixed" });
  if (uses(gameState, "cards") && usesCards(actor, gameState))
    notices.push({ text: t("lighthack.cards"), tone: "mixed" });
  return notices;
}
