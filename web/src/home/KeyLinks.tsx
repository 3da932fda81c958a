/** The link that carries a player's key to another device, and the screens for arriving by such a link. */

import { t } from "../i18n";
import { DeadEnd, RefusedLink } from "../parts/DeadEnd";
import { ask, openDialog } from "../parts/Dialog";
import { adoptKey, ownKey, replaceKey } from "../parts/keyring";
import { LoadingPage, Page } from "../parts/Page";
import { useRequest } from "../parts/requests";
import { ShareLink } from "../parts/ShareLink";
import { showError } from "../parts/toast";
import { type ClubName, KEY_PATTERN } from "../protocol.gen";
import { transport } from "../transport";
import { ownGames } from "./Games";

const KEY = new RegExp(`^${KEY_PATTERN}$`);

/** Goes to the first page. It replaces the link in the history, since that holds a secret. */
const goHome = () => location.replace("#/");

function askToReplace(): void {
  // Listing the games finds the rematches that this browser has not seen, whose tokens must change too.
  const replace = () =>
    ownGames()
      .then(replaceKey)
      .then(() => showKey("key.replaced"), showError);
  ask(t("key.replace"), [t("key.replace.sure")], [[t("key.replace"), replace]], true);
}

export function showKey(news?: string): void {
  openDialog(t("key"), () => (
    <>
      {news && <p role="status">{t(news)}</p>}
      <p>{t("key.about")}</p>
      <ShareLink path={`key/${ownKey()}`} label={t("key")} isOwn />
      <button type="button" class="plain" data-do="replace-key" onClick={askToReplace}>
        {t("key.replace")}
      </button>
    </>
  ));
}

/** Arrives by a key's link. It asks first, since whoever made the link could play this browser's games. */
export function TakeKey({ linkedKey: key }: { linkedKey: string }) {
  const request = useRequest(async () => {
    if (!KEY.test(key)) return "key.broken";
    const { seats, is_owner } = await transport.keys.keyring(key, {});
    const clubs = await transport.askClubs<ClubName[]>("", { key });
    if (key !== ownKey() && !seats.length && !clubs.length && !is_owner) return "key.empty";
    if (key !== ownKey()) return "key.adopt.about";
    await adoptKey(key).then(goHome);
    return "";
  });
  if (!request.found) return <LoadingPage request={request} />;
  if (request.found !== "key.adopt.about") return <DeadEnd title={t("link.broken")} why={t(request.found)} />;
  return (
    <DeadEnd title={t("key.adopt")} why={t(request.found)}>
      <button
        type="button"
        class="plain"
        data-do="adopt-key"
        onClick={() => adoptKey(key).then(goHome, showError)}
      >
        {t("key.adopt.yes")}
      </button>
    </DeadEnd>
  );
}

/** Arrives by the link with which `karczma` opens the browser, and takes the owner's key. */
export function TakeOwnersKey({ code }: { code: string }) {
  const { failure } = useRequest(async () => {
    const { key } = await transport.keys.ofOwner({ code });
    await adoptKey(key).finally(goHome);
  });
  if (failure) return <RefusedLink why={failure} />;
  return (
    <Page>
      <p role="status">{t("loading")}</p>
    </Page>
  );
}
