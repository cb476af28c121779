import { roster } from "../../rules/modules/party/data";
import type { WindowPanel } from "../../rules/view";
import { questLog } from "./data";

const panels: WindowPanel[] = [
  {
    order: 20,
    template: "elements/party",
    context: ({ table }) => ({
      members: roster(table)
        .map((member) => ({ uuid: member.uuid, name: member.name, ...questLog.of(member) }))
        .filter(({ sideQuests, rewards }) => sideQuests.length + rewards > 0),
    }),
  },
];
export default panels;
