import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { randomKey } from "../parts/randomKey";
import { ScrollingLog } from "../parts/ScrollingLog";
import { useNames } from "../parts/Seat";
import { LONGEST_CHAT } from "../protocol.gen";
import { useScene, useSelected, useSession } from "../session/hooks";
import { chatDrafts } from "../storage";
import { typedName } from "../words/names";

/** Returns the message that is being typed, which is kept over a reload. */
function useDraft(): string {
  const session = useSession();
  const { id } = session.link;
  const draft = useSelected(({ chatDraft }) => chatDraft);
  useEffect(() => {
    const kept = chatDrafts.signal.peek()[id];
    if (kept && !draft) session.dispatch({ type: "type_chat", text: kept });
  }, [session]);
  useEffect(() => void chatDrafts.update((all) => ({ ...all, [id]: draft })), [draft]);
  return draft;
}

export function Chat() {
  const session = useSession();
  const { chat, may_chat, players } = useScene().live;
  const names = useNames();
  const draft = useDraft();
  // A message keeps its sender's name, whoever has the seat now.
  const speaker = (seat: number | null, name: string | null) => {
    if (seat === null) return typedName(name ?? "") || t("seat.host");
    if (players[seat].name === name && name) return names[seat];
    return typedName(name ?? "") || t("seat.numbered", { n: seat + 1 });
  };
  const say = (event: Event) => {
    event.preventDefault();
    session.dispatch({ type: "send_chat", key: randomKey() });
  };
  if (!may_chat) return null;
  return (
    <section class="pane chat">
      <ScrollingLog label={t("chat")}>
        {chat.map(({ number, seat, name, text, is_new_link }) =>
          is_new_link ? (
            <p key={number} class="warning">
              {t("chat.new_link", { name: speaker(seat, name) })}
            </p>
          ) : (
            <p key={number} class={`seat-${seat}`}>
              <b>{speaker(seat, name)}: </b>
              {text}
            </p>
          ),
        )}
      </ScrollingLog>
      <form class="row" onSubmit={say}>
        <input
          name="chat"
          maxLength={LONGEST_CHAT}
          autocomplete="off"
          aria-label={t("chat")}
          placeholder={t("chat")}
          value={draft}
          onInput={(event) => session.dispatch({ type: "type_chat", text: event.currentTarget.value })}
        />
        <button type="submit" class="plain small">
          {t("chat.send")}
        </button>
      </form>
    </section>
  );
}
