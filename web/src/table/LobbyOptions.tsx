/** The dialog in which the host changes a game's options while it waits for players. */

import { useState } from "preact/hooks";
import { t } from "../i18n";
import { closeDialog, openDialog } from "../parts/Dialog";
import { HintsField, type HouseRule, HouseRulesField, ModuleField, PaceField } from "../parts/GameOptions";
import type { ChangeOptions, Layout } from "../protocol.gen";
import { useScene, useSession } from "../session/hooks";

function OptionsForm({ rules }: { rules: HouseRule[] }) {
  const session = useSession();
  const { view, hints, pace, arranging } = useScene().live;
  const [options, setOptions] = useState<ChangeOptions>({ do: "options", module: view.module, hints, pace });
  const enter = (changes: Partial<ChangeOptions>) => setOptions((old) => ({ ...old, ...changes }));
  const save = (event: Event) => {
    event.preventDefault();
    closeDialog();
    session.sendCommand(options);
  };
  if (!arranging)
    return (
      <p class="warning" role="alert">
        {t("lobby.begun_meanwhile")}
      </p>
    );
  return (
    <form class="setup lobby-options" onSubmit={save}>
      {arranging.may_deal && (
        <div class="panels">
          <ModuleField value={options.module} change={(module) => enter({ module })} />
        </div>
      )}
      <div class="panels">
        <div class="panel">
          <PaceField value={options.pace} change={(pace) => enter({ pace })} />
          <HintsField value={options.hints} change={(hints) => enter({ hints })} />
        </div>
        {arranging.may_deal && (
          <HouseRulesField
            module={options.module}
            value={options.house_rules ?? rules}
            fixed={arranging.fixed_rules}
            change={(house_rules) => enter({ house_rules })}
          />
        )}
      </div>
      <button type="submit" class="main">
        {t("lobby.save")}
      </button>
    </form>
  );
}

export function showOptions({ description }: Layout): void {
  openDialog(t("lobby.change"), () => <OptionsForm rules={description.set.house_rules ?? []} />, true);
}
