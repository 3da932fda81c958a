import { t } from "../i18n";
import { holdsAGame, leadsToATable, pathIn } from "../parts/links";
import { go } from "../parts/navigation";
import { showError } from "../parts/toast";
import { IS_SITE } from "../transport/connection";

/**
 * A field for opening a link in an installed app, which has no address bar and on iOS lacks the browser's
 * seats.
 */
export function PastedLink() {
  if (IS_SITE || !matchMedia("(display-mode: standalone)").matches) return null;
  const open = (event: Event) => {
    event.preventDefault();
    const pasted = String(new FormData(event.currentTarget as HTMLFormElement).get("link"));
    const path = pathIn(pasted);
    if (leadsToATable(path) || holdsAGame(path) || ["key", "club"].includes(path[0])) go(path.join("/"));
    else showError(t("link.unknown"));
  };
  return (
    <form class="panel pasted-link" onSubmit={open}>
      <label for="pasted-link">{t("link.paste")}</label>
      <div class="row">
        <input id="pasted-link" name="link" required autocomplete="off" />
        <button type="submit" class="main">
          {t("link.open")}
        </button>
      </div>
    </form>
  );
}
