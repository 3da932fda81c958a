/** Asks the player to confirm a command. If the seats change meanwhile, the question no longer holds. */

import { t } from "../i18n";
import { Choices, openDialog } from "../parts/Dialog";
import type { Command } from "../protocol.gen";
import { useScene, useSession } from "../session/hooks";
import type { Scene } from "../session/scene";

type Confirmable = Extract<Command, { do: "seat" | "leave" | "resign" | "abandon" | "remove_seat" }>;
export type Choice = [label: string, command: Confirmable];

function Confirmation({ seen, lines, choices }: { seen: string; lines: string[]; choices: Choice[] }) {
  const session = useSession();
  const { stamp, finished } = useScene().live;
  if (stamp !== seen || finished)
    return (
      <p class="warning" role="alert">
        {t("seat.changed_meanwhile")}
      </p>
    );
  // The table checks `seen` too, since a change may not have reached this page yet.
  const send = (command: Confirmable) => () => session.sendCommand({ ...command, seen });
  return (
    <Choices lines={lines} choices={choices.map(([label, command]) => [label, send(command)])} destructive />
  );
}

/** Opens the dialog. `live` is the update from which its `lines` were worded. */
export function confirmCommand(live: Scene["live"], title: string, lines: string[], choices: Choice[]): void {
  openDialog(title, () => <Confirmation seen={live.stamp} lines={lines} choices={choices} />);
}
