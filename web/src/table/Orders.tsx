/** The dialog for standing orders, with which a player answers ahead so that the table need not wait. */

import { useState } from "preact/hooks";
import { t } from "../i18n";
import { openDialog } from "../parts/Dialog";
import { Dice, Die } from "../parts/Die";
import { useFetched } from "../parts/requests";
import { useNames } from "../parts/Seat";
import type { ComingQuestion, OwnOrders, SetDraftOrder } from "../protocol.gen";
import { useScene, useSession } from "../session/hooks";
import { useSet } from "../words/describedSet";
import { moveText } from "../words/moves";

const WAYS: SetDraftOrder["draft"][] = ["ask", "faces", "bot"];

export const showOrders = () => openDialog(t("orders"), () => <Orders />);

/** Lets the player put the faces in order. It is sent only when confirmed, since it may draft at once. */
function FaceOrder({ face_order, confirm }: { face_order: number[]; confirm: (faces: number[]) => void }) {
  const [tapped, setTapped] = useState<number[]>([]);
  const faces = [...new Set([...tapped, ...face_order])];
  const toggle = (face: number) =>
    setTapped(tapped.includes(face) ? tapped.filter((other) => other !== face) : [...tapped, face]);
  return (
    <>
      <p class="quiet">{t("orders.faces.about")}</p>
      <div class="row hand">
        {faces.map((face) => (
          <button
            key={face}
            type="button"
            class="piece in-hand"
            data-face={face}
            aria-label={t("orders.face_next", { face, n: tapped.length + 1 })}
            aria-pressed={tapped.includes(face)}
            onClick={() => toggle(face)}
          >
            <Die face={face} />
          </button>
        ))}
      </div>
      <button type="button" class="main" data-do="confirm-faces" onClick={() => confirm(faces)}>
        {t("orders.faces.confirm")}
      </button>
    </>
  );
}

function DraftOrder({ seat, orders, face_order }: OwnOrders) {
  const session = useSession();
  const [isOrdering, setOrdering] = useState(false);
  const send = (draft: SetDraftOrder["draft"], faces: number[] = []) => {
    setOrdering(false);
    session.sendCommand({ do: "draft", seat, draft, faces });
  };
  return (
    <fieldset>
      <legend>{t("orders.draft")}</legend>
      {/* These are not radio buttons, since an arrow key passing over one would have dice drafted. */}
      <div class="ways">
        {WAYS.map((draft) => (
          <button
            key={draft}
            type="button"
            class="plain"
            data-draft={draft}
            aria-pressed={orders.draft === draft}
            onClick={() => (draft === "faces" ? setOrdering(true) : send(draft))}
          >
            {t(`orders.draft.${draft}`)}
          </button>
        ))}
      </div>
      {isOrdering && <FaceOrder face_order={face_order} confirm={(faces) => send("faces", faces)} />}
      {!isOrdering && orders.draft === "faces" && (
        <div class="row hand">
          <Dice faces={face_order} />
        </div>
      )}
    </fieldset>
  );
}

function Answering({ orders, question }: OwnOrders & { question: ComingQuestion }) {
  const set = useSet();
  const session = useSession();
  const { seat, round, phase, moves } = question;
  const among = moves.map(({ text }) => text);
  const answer = orders.answers.findLast(
    (given) => given.round === round && given.phase === phase && among.includes(given.move),
  );
  return (
    <label class="row spread">
      {t(`orders.${phase}`, { n: round })}
      <select
        value={answer?.move ?? ""}
        onChange={({ currentTarget: { value } }) =>
          session.sendCommand({ do: "answer", seat, round, phase, among, move: value || null })
        }
      >
        <option value="">{t("orders.draft.ask")}</option>
        {moves.map((move) => (
          <option key={move.text} value={move.text}>
            {moveText(set, move)}
          </option>
        ))}
      </select>
    </label>
  );
}

function Orders() {
  const { link } = useSession();
  const { live } = useScene();
  const { view } = live;
  const names = useNames();
  // The old questions stay while new ones are fetched, or each rival's move would shift the buttons.
  const questions =
    useFetched(() => link.questions(), `${view.round} ${view.phase} ${view.to_move}`).latest ?? [];
  return (
    <>
      <p class="quiet">{t("orders.about")}</p>
      {live.orders.map((own) => (
        <section key={own.seat} class="orders">
          {live.orders.length > 1 && <h3>{names[own.seat]}</h3>}
          <DraftOrder {...own} />
          {questions
            .filter(({ seat }) => seat === own.seat)
            .map((question) => (
              <Answering key={`${question.round} ${question.moves[0].text}`} {...own} question={question} />
            ))}
        </section>
      ))}
    </>
  );
}
