/** Shows one game: a loading message, then the waiting room, and then the table. */

import { useContext, useLayoutEffect } from "preact/hooks";
import { useReviewAddress } from "../coach/review/address";
import { capital, t } from "../i18n";
import { isOwner } from "../parts/keyring";
import { Page } from "../parts/Page";
import { ErrorWithAction, showError, toast } from "../parts/toast";
import type { GameEvent } from "../protocol.gen";
import { useSelected, useSession } from "../session/hooks";
import { hasOpenSeat } from "../session/scene";
import type { ScreenEffect, SessionStore } from "../session/store";
import { useStage } from "../stage/stage";
import { seenMoves } from "../storage";
import { connectionText } from "../transport/connection";
import { SetContext } from "../words/describedSet";
import { Lobby } from "./Lobby";
import { NewAddressNotice } from "./Recovery";
import { TableScreen } from "./TableScreen";

function ranOutOfTime(session: SessionStore, entries: GameEvent[][]): boolean {
  const players = session.state.peek().update?.players;
  return entries.some(
    ([first]) => first?.kind === "move" && first.moved_by === "clock" && players?.[first.seat].mine,
  );
}

function showToast(session: SessionStore, effect: ScreenEffect): void {
  if (effect.type === "begun") toast.value = null;
  if (effect.type === "not_taken") showError(t(`not_taken.${effect.why}`));
  if (effect.type === "announce" && ranOutOfTime(session, effect.entries)) showError(t("clock.ran_out"));
  if (effect.type !== "show_error") return;
  const { refusal, back } = effect;
  const version = session.scene.peek()?.version;
  const toPlanning = () => session.act({ kind: "steps", back }, version);
  showError(back ? new ErrorWithAction(t("plan.refused"), [t("plan.back"), toPlanning]) : refusal);
}

/** `reviewAt` is the position that the address names, or null outside the review. */
export function Game({ reviewAt = null }: { reviewAt?: number | null }) {
  const session = useSession();
  const { id } = session.link;
  useReviewAddress(reviewAt);
  const gone = useSelected(({ gone }) => gone);
  const connected = useSelected(({ connected }) => connected);
  const scene = session.scene.value;
  const set = useContext(SetContext);
  const { playback } = useStage();
  useLayoutEffect(() => playback.follow(id !== "" && !(id in seenMoves.signal.peek())), [playback]);
  useLayoutEffect(() => session.follow(), [session]);
  useLayoutEffect(() => session.listen((effect) => showToast(session, effect)), [session]);
  if (gone)
    return (
      <Page title={capital(gone)}>
        <a class="button main" href="#/">
          {t("menu.home")}
        </a>
      </Page>
    );
  if (!scene || !set)
    return (
      <Page>
        <p role="status">{connected ? t("loading") : connectionText("offline")}</p>
      </Page>
    );
  const { live } = scene;
  return (
    <>
      {hasOpenSeat(live) ? <Lobby /> : <TableScreen />}
      {isOwner.value && live.online && !live.finished && <NewAddressNotice />}
    </>
  );
}
