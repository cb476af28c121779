import { game } from "../../core/globals.ts";
import { strictOptions } from "../../core/strict.ts";
import { DialogV2 } from "../api/dialog.ts";
import { el, formGroup } from "../dom.ts";

interface PickerOptions {
  type?: string;
  current?: string;
  callback?: (path: string) => unknown;
}

/** The practice table stores no uploads, so picking a file is typing its path. */
export class FilePicker {
  static readonly implementation = FilePicker;

  constructor(readonly options: PickerOptions = {}) {
    strictOptions("FilePicker", options, ["type", "current", "callback", "position", "redirectToRoot", "document"]);
  }

  async browse(): Promise<this> {
    if (!game.user.can("FILES_BROWSE")) return this;
    const path = el("input", { type: "text", name: "path", value: this.options.current, autofocus: true });
    const content = el("div", {}, formGroup("File path", path));
    const answer = await DialogV2.input({ window: { title: "Choose a file" }, content, ok: { label: "Select File" } });
    if (answer) await this.options.callback?.((answer as { path: string }).path);
    return this;
  }

  render(): Promise<this> {
    void this.browse();
    return Promise.resolve(this);
  }
}
