/** Turning notices on and off, or why there can be none. */

import { t } from "../i18n";
import { openDialog } from "../parts/Dialog";
import { useOneAtATime } from "../parts/oneAtATime";
import { obstacle, optedIn, reach, turnOff, turnOn } from "../parts/push";

export function Notices() {
  const [busy, run] = useOneAtATime();
  const why = obstacle();
  if (why) return <p class="notices warning">{t(`push.${why}`)}</p>;
  const state = optedIn.value ? (reach.value ?? "on") : "off";
  const button = (action: string, label: string, task: () => Promise<void>) => (
    <button
      type="button"
      class={task === turnOn ? "main" : "plain"}
      data-do={action}
      aria-busy={busy}
      onClick={() => run(task)}
    >
      {t(label)}
    </button>
  );
  return (
    <div class="notices">
      <p role="status" class={["on", "off"].includes(state) ? "" : "warning"}>
        {t(`push.${state}`)}
      </p>
      <div class="row">
        {state === "failed" && button("notices-again", "retry", turnOn)}
        {state === "off"
          ? button("notices-on", "push.turn_on", turnOn)
          : button("notices-off", "push.turn_off", turnOff)}
      </div>
    </div>
  );
}

export const showNotices = () => openDialog(t("menu.notify"), () => <Notices />);
