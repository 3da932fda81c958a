/** Turning notices on and off, or why there can be none. */

import { t } from "../i18n";
import { openDialog } from "../parts/Dialog";
import { useOneAtATime } from "../parts/oneAtATime";
import { obstacle, optedIn, reach, turnOff, turnOn } from "../parts/push";

export function Notices() {
  const [busy, run] = useOneAtATime();
  const why = obstacle();
  if (why) return <p class="notices quiet">{t(`push.${why}`)}</p>;
  const isOn = optedIn.value;
  return (
    <div class="notices">
      <p role="status">{t(`push.${isOn ? (reach.value ?? "on") : "off"}`)}</p>
      <button
        type="button"
        class={isOn ? "plain" : "main"}
        data-do={isOn ? "notices-off" : "notices-on"}
        aria-busy={busy}
        onClick={() => run(isOn ? turnOff : turnOn)}
      >
        {t(isOn ? "push.turn_off" : "push.turn_on")}
      </button>
    </div>
  );
}

export const showNotices = () => openDialog(t("menu.notify"), () => <Notices />);
