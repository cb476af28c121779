/** The members of Foundry's `CONST` that the table knows. */

export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const DOCUMENT_OWNERSHIP_LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export const CHAT_MESSAGE_STYLES = { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 } as const;
export const DICE_ROLL_MODES = {
  PUBLIC: "publicroll",
  PRIVATE: "gmroll",
  BLIND: "blindroll",
  SELF: "selfroll",
} as const;
export const ACTIVE_EFFECT_MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 } as const;
export const TOKEN_DISPOSITIONS = { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 } as const;
export const TOKEN_DISPLAY_MODES = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 } as const;
export const TABLE_RESULT_TYPES = { TEXT: "text", DOCUMENT: "document" } as const;
export const MACRO_TYPES = { SCRIPT: "script", CHAT: "chat" } as const;
export const JOURNAL_ENTRY_PAGE_FORMATS = { HTML: 1, MARKDOWN: 2 } as const;
export const BASE_DOCUMENT_TYPE = "base";
export const DEFAULT_TOKEN = "icons/svg/mystery-man.svg";
export const SORT_INTEGER_DENSITY = 100_000;

/** The least role that holds each permission in a new world. */
export const USER_PERMISSIONS: Record<string, { defaultRole: number } | undefined> = {
  ACTOR_CREATE: { defaultRole: USER_ROLES.ASSISTANT },
  FILES_BROWSE: { defaultRole: USER_ROLES.TRUSTED },
  FILES_UPLOAD: { defaultRole: USER_ROLES.ASSISTANT },
  ITEM_CREATE: { defaultRole: USER_ROLES.ASSISTANT },
  JOURNAL_CREATE: { defaultRole: USER_ROLES.TRUSTED },
  MACRO_SCRIPT: { defaultRole: USER_ROLES.PLAYER },
  MANUAL_ROLLS: { defaultRole: USER_ROLES.TRUSTED },
  MESSAGE_WHISPER: { defaultRole: USER_ROLES.PLAYER },
  QUERY_USER: { defaultRole: USER_ROLES.PLAYER },
  SETTINGS_MODIFY: { defaultRole: USER_ROLES.ASSISTANT },
  TOKEN_CONFIGURE: { defaultRole: USER_ROLES.TRUSTED },
  TOKEN_CREATE: { defaultRole: USER_ROLES.ASSISTANT },
  TOKEN_DELETE: { defaultRole: USER_ROLES.ASSISTANT },
};
