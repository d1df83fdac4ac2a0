import type { ComponentType } from "preact";
import type { TableController } from "../../game/table/controller";
import type { PromisesProps } from "../../game/table/Promises";
import type { Frame } from "../../lib/frames";
import type { NotepadProps } from "./Notepad";

type Extra = ComponentType<{ controller: TableController }>;

/** What the table draws without holding its code, which `app/` loads on demand. */
export interface TableSlots {
  AidButtons: Extra;
  Hint: Extra;
  TrumpsOut: Extra;
  Guide: Extra;
  RetryNote: Extra;
  Promises: ComponentType<PromisesProps>;
  Rules: ComponentType;
  SettingsForm: ComponentType;
  KeysHelp: ComponentType;
  FourHands: ComponentType<{ frame: Frame }>;
  Notepad: ComponentType<NotepadProps>;
}
