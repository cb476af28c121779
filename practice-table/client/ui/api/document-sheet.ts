import { host, localize, type Data, type Doc } from "../host.ts";
import { FilePicker } from "../ux/file-picker.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { ApplicationV2 } from "./application.ts";
import type { Configuration, HeaderControl, RenderOptions } from "./options.ts";

export class DocumentSheetV2<Shown extends Doc = Doc> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    canCreate: false,
    sheetConfig: true,
    actions: { editImage: this.#editImage },
    form: { handler: this.#submit },
  };

  get document(): Shown {
    return this.options.document as Shown;
  }

  override get title(): string {
    const { documentName, type, name, id } = this.document;
    const label = type && host.CONFIG[documentName]?.typeLabels?.[type];
    const prefix = label && type !== "base" ? localize(label) : documentName.replace(/(?<=[a-z])(?=[A-Z])/g, " ");
    return `${prefix}: ${name ?? id}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(host.game.user, this.options.viewPermission as number);
  }

  get isEditable(): boolean {
    const { pack } = this.document;
    if (pack && host.game.packs.get(pack)?.locked) return false;
    return this.document.testUserPermission(host.game.user, this.options.editPermission as number);
  }

  override _initializeApplicationOptions(options: Data): Configuration {
    const merged = super._initializeApplicationOptions(options);
    const document = merged.document as Doc | undefined;
    if (!document) throw new Error(`${this.constructor.name} must be given a document.`);
    merged.uniqueId = `${this.constructor.name}-${document.uuid.replaceAll(".", "-")}`;
    return merged;
  }

  override *_headerControlButtons(): Generator<HeaderControl> {
    for (const control of super._headerControlButtons()) {
      if (this.document.testUserPermission(host.game.user, control.ownership ?? 0)) yield control;
    }
  }

  override _canRender(_options: RenderOptions): boolean | undefined {
    if (!this.isVisible)
      throw new Error(`You do not have permission to view this ${this.document.documentName} sheet.`);
    return undefined;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (this.hasFrame && options.renderContext) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: host.game.user,
      rootId: this.id,
    };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  /** Every form control in the content is switched, buttons included; links and images are not. */
  _toggleDisabled(disabled: boolean): void {
    const content = this.window.content ?? this.element;
    for (const control of this.form?.elements ?? []) {
      if (content.contains(control)) control.toggleAttribute("disabled", disabled);
    }
  }

  static async #editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
    if (!(target instanceof HTMLImageElement))
      throw new Error("The editImage action is available only for IMG elements.");
    const current = host.foundry.utils.getProperty(this.document._source, target.dataset.edit ?? "") as string;
    const callback = (path: string): void => {
      target.setAttribute("src", path);
      if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
    };
    await new FilePicker({ type: "image", current, callback }).browse();
  }

  static async #submit(
    this: DocumentSheetV2,
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
    { updateData, ...options }: Data = {},
  ): Promise<void> {
    if (!this.isEditable) return;
    const data = this._prepareSubmitData(event, form, formData, updateData as Data | undefined);
    await this._processSubmitData(event, form, data, options);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return host.foundry.utils.expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: Data): Data {
    const data = this._processFormData(event, form, formData);
    if (updateData) host.foundry.utils.mergeObject(data, updateData);
    this.document.validate({ changes: data, clean: true, fallback: false });
    return data;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, data: Data, options: Data = {}): Promise<void> {
    await this.document.update(data, options);
  }
}
