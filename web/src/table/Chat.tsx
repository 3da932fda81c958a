import { t } from "../i18n";
import { Lines } from "../parts/Lines";
import { useNames } from "../parts/Seat";
import { LONGEST_CHAT } from "../protocol.gen";
import { useScene, useSelected, useSession } from "../session/hooks";

export function Chat() {
  const session = useSession();
  const { chat, member } = useScene().page;
  const names = useNames();
  const draft = useSelected(({ chatDraft }) => chatDraft);
  const say = (event: Event) => {
    event.preventDefault();
    session.dispatch({ type: "send_chat" });
  };
  return (
    <section class="pane chat">
      <Lines label={t("chat")} growth={chat.at(-1)?.number}>
        {chat.map(({ number, seat, text }) => (
          <p key={number} class={`seat-${seat}`}>
            <b>{seat === null ? t("seat.host") : names[seat]}: </b>
            {text}
          </p>
        ))}
      </Lines>
      {member && (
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
      )}
    </section>
  );
}
