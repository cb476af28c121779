import { t } from "../../engine/text";
import { closest } from "../applications/controls";
import { tell, withErrorNotice } from "../display/notices";
import { partialsLoaded, templatePath } from "../display/templates";
import { scriptsLoaded } from "../world/game-state";
import { reportOf, runChecks, summaryOf, type Result } from "./run";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const Base: typeof ApplicationV2 = HandlebarsApplicationMixin(ApplicationV2);

/** It uses as little of the system as it can, so that it still shows what went wrong when the rest is broken. */
class SelfCheckWindow extends Base {
  static override DEFAULT_OPTIONS = {
    id: "housebox-self-check",
    classes: ["housebox", "hb-window"],
    position: { width: 620, height: 680 },
    window: { title: "HB.selfCheck.title", resizable: true },
  };

  static PARTS = { main: { template: templatePath("foundry/applications/self-check"), scrollable: [""] } };

  #results: Result[] = [];
  #running = false;

  protected override async _prepareContext(): Promise<object> {
    await partialsLoaded();
    const done = !this.#running && this.#results.length > 0;
    const results = this.#results.map((result) => ({
      ...result,
      label: t(`selfCheck.checks.${result.key}`),
      status: t(`selfCheck.${result.state}`),
      tone: { passed: "hb-good", failed: "hb-bad", skipped: "hb-mixed" }[result.state],
    }));
    return {
      running: this.#running,
      results: done ? results.toSorted((a, b) => Number(a.state === "passed") - Number(b.state === "passed")) : results,
      ...(done && { summary: summaryOf(this.#results), report: reportOf(this.#results) }),
    };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("click", (event) => {
      if (closest(event, "[data-hb-run]")) void this.#run();
      if (closest(event, "[data-hb-copy]")) void withErrorNotice(() => this.#copy());
    });
  }

  async #run(): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    this.#results = [];
    await this.render();
    await withErrorNotice(scriptsLoaded);
    await withErrorNotice(() =>
      runChecks((result) => {
        this.#results.push(result);
        void this.render();
      }),
    );
    this.#running = false;
    await this.render({ force: true });
  }

  async #copy(): Promise<void> {
    await game.clipboard.copyPlainText(reportOf(this.#results));
    tell(t("selfCheck.copied"), "info");
  }
}

let shown: SelfCheckWindow | undefined;

export async function openSelfCheck(): Promise<void> {
  await (shown ??= new SelfCheckWindow()).render({ force: true });
}
