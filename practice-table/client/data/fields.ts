/** `foundry.data.fields`: every export here is a member of it. */
export { DataField } from "./data-field.ts";
export * from "./model-fields.ts";
export { ArrayField, ObjectField, SchemaField, SetField, TypedObjectField } from "./nested-fields.ts";
export * from "./simple-fields.ts";
