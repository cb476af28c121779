import type { Data } from "../../common/data.ts";
import type { User } from "../documents/user.ts";
import { DataModel } from "./data-model.ts";
import type { SchemaField } from "./nested-fields.ts";

/** The model of a document's `system`. Its document calls these methods; by default they do nothing. */
export class TypeDataModel extends DataModel {
  protected static override _buildSchema(): SchemaField {
    return Object.assign(super._buildSchema(), { name: "system" });
  }

  prepareBaseData(): void {
    // For subclasses.
  }

  prepareDerivedData(): void {
    // For subclasses.
  }

  _preCreate(_data: Data, _options: Data, _user: User): Promise<unknown> {
    return Promise.resolve();
  }

  _preUpdate(_changed: Data, _options: Data, _user: User): Promise<unknown> {
    return Promise.resolve();
  }

  _preDelete(_options: Data, _user: User): Promise<unknown> {
    return Promise.resolve();
  }

  _onCreate(_data: Data, _options: Data, _userId: string): void {
    // For subclasses.
  }

  _onUpdate(_changed: Data, _options: Data, _userId: string): void {
    // For subclasses.
  }

  _onDelete(_options: Data, _userId: string): void {
    // For subclasses.
  }
}
