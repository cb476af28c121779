/** Plays actions under a rule, with dice that the GM has typed, and writes nothing. */
import type { ActorContext, Context, Host } from "../../engine/action";
import type { Change } from "../../engine/change";
import { isEmpty, type ChatCard } from "../../engine/chat-card";
import type { Creature } from "../../engine/creature";
import type { Dice, Rolled, RollOptions } from "../../engine/dice";
import { totalWith } from "../../engine/dice/formula";
import { withRollData } from "../../engine/dice/roll-data";
import type { GameState } from "../../engine/game-state";
import { totalOf } from "../../engine/parts";
import { checked } from "../../engine/schema/validate";
import { requireAction } from "../../engine/scripts";
import { refuse, t } from "../../engine/text";
import { afterChanges } from "../../engine/writes/foresee";
import { fire } from "../../mechanics/powers/events";
import { triggersIn } from "../../mechanics/powers/registry";
import type { HouseRule } from "./sources";

export interface TriedRoll extends RollOptions {
  formula: string;
  dice: { face: number; faces: number }[];
  total: number;
}

export interface TriedCard {
  card: ChatCard;
  rolls: TriedRoll[];
}

const READS: readonly string[] = [
  "items",
  "item",
  "actor",
  "rollTable",
  "newItem",
  "localize",
  "players",
  "characters",
  "scene",
];

/** The faces in "20, 5". */
export function facesIn(typed: string): number[] {
  return typed
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((word) => (/^\d{1,4}$/.test(word) ? Number(word) : refuse("ownRules.refusal.notAFace", { word })));
}

export class Trial implements Dice {
  readonly cards: TriedCard[] = [];
  readonly gameState: GameState;
  readonly #changes: Change[] = [];
  #rolls: TriedRoll[] = [];

  /** Once the typed `faces` run out, the dice fall as they will. The rule counts even if it is switched off. */
  constructor(
    private readonly real: Context,
    rule: HouseRule,
    private readonly faces: number[] = [],
  ) {
    const world = real.gameState;
    const inForce = world.houseRules();
    const rules = inForce.some(({ uuid }) => uuid === rule.uuid) ? inForce : [...inForce, rule];
    const now = (creature: Creature): Creature => afterChanges(creature, this.#changes, this.gameState);
    this.gameState = {
      ...world,
      houseRules: () => rules,
      creature(uuid) {
        const found = world.creature(uuid);
        return found && now(found);
      },
      party: () => world.party().map(now),
    };
  }

  pick(among: number): number {
    return this.real.dice.pick(among);
  }

  async roll(formula: string, options: RollOptions = {}): Promise<Rolled> {
    const dice: TriedRoll["dice"] = [];
    const natural = totalWith(formula, (faces) => {
      const face = this.faces.shift() ?? this.pick(faces) + 1;
      if (face < 1 || face > faces) refuse("ownRules.refusal.noSuchFace", { face, faces });
      dice.push({ face, faces });
      return face;
    });
    const total = natural + totalOf(options.parts ?? []);
    this.#rolls.push({ ...options, formula, dice, total });
    return { total, natural, faces: dice.map(({ face }) => face) };
  }

  #creature(uuid: string): Creature {
    return this.gameState.creature(uuid) ?? refuse("refusal.gone");
  }

  #post(card: ChatCard): void {
    const { changes = [] } = card;
    for (const uuid of new Set(changes.map(({ actor }) => actor)))
      afterChanges(this.#creature(uuid), changes, this.gameState);
    this.#changes.push(...changes);
    this.cards.push({ card, rolls: this.#rolls });
    this.#rolls = [];
  }

  #context(actor: string, targets: readonly string[], source?: ChatCard): ActorContext {
    const barred = (): never => refuse("ownRules.refusal.wouldWrite");
    const host = Object.fromEntries(
      Object.entries<unknown>({ ...this.real.host }).map(([name, call]) => [
        name,
        READS.includes(name) ? call : barred,
      ]),
    );
    return withRollData({
      ...this.real,
      gameState: this.gameState,
      dice: this,
      host: host as unknown as Host,
      actor: this.#creature(actor),
      targets: targets.map((uuid) => this.#creature(uuid)),
      selected: [],
      source,
      post: async (card: ChatCard) => this.#post(card),
    });
  }

  /** `source` is the card whose button this is. */
  async act(name: string, given: object, actor: string, aimed: readonly string[], source?: ChatCard): Promise<void> {
    const action = await requireAction(this.gameState, name);
    const { targets = aimed, ...rest } = given as { targets?: string[] };
    const args = checked(action.args ?? {}, action.args?.targets ? given : rest);
    const card = await action.run(this.#context(actor, targets, source), args as never);
    if (card) this.#post(card);
  }

  /** A moment that no button brings, such as a rest. */
  async reach(trigger: string, actor: string): Promise<void> {
    const context = this.#context(actor, []);
    const entry = await fire(context, context.actor, trigger, { values: { amount: 1 } });
    const title = t("ownRules.trial.when", { trigger: triggersIn(this.gameState).get(trigger)?.label ?? trigger });
    this.#post({ title, ...(isEmpty(entry) ? { lines: [{ text: t("ownRules.trial.nothing") }] } : entry) });
  }
}
