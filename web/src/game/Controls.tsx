import { useEffect, useState } from "preact/hooks";
import { complain } from "../api";
import { listed, t, worded } from "../i18n";
import { ask, closeDialog, openDialog } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import type { Worded } from "../types";
import { cardName, lineText } from "../words";
import { send, serveAll } from "./connection";
import { can, legalLike, live, ofGame, page, review, scene, sketch, sketching } from "./state";

/** What ending the turn now would cost. */
export function warnings(): string[] {
  const { lost = {}, buried = [] } = scene().aids;
  const goods = Object.entries(lost)
    .filter(([what]) => what !== "dice")
    .map(([what, n]) => t(`bonus.${what}`, { n }));
  return [
    ...(lost.dice ? [t("warn.dice", { n: lost.dice })] : []),
    ...(goods.length ? [t("warn.lost", { goods: listed(goods) })] : []),
    ...(buried.length ? [t("warn.buried", { cards: listed(buried.map((card) => cardName(card))) })] : []),
  ];
}

/** The warning always stands beside the button; it asks first only where something can be saved. */
function endTurn(): void {
  const { lost = {}, better_order } = scene().aids;
  const remedies = {
    dice: ["place"],
    thalers: ["buy", "upgrade"],
    beer: ["recruit", "nobles"],
    schnapps: ["treat"],
  };
  const avoidable = Object.entries(remedies).some(
    ([what, verbs]) => lost[what] && verbs.some((verb) => legalLike(verb).length),
  );
  if (!avoidable && !better_order) {
    send(["end"]);
    return;
  }
  const first: [string, () => void] = better_order
    ? [t("warn.reorder"), () => send(better_order.moves, better_order.back)]
    : [t("warn.stay"), () => {}];
  ask(t("warn.title"), warnings(), [first, [t("warn.end"), () => send(["end"])]]);
}

function mainAction(): { id: string; label: string; run: () => void; bright: boolean } | null {
  const { view, legal, aids } = scene();
  const stopSketching = () => {
    sketching.value = false;
  };
  if (sketch.value) return { id: "done", label: t("orders.plan_done"), run: stopSketching, bright: true };
  if (aids.serve_all?.length) {
    const bright = view.phase === "planning" ? !legalLike("place").length : !aids.pause;
    return { id: "serve", label: t(aids.pause ? "serve.anyway" : "serve.all"), run: serveAll, bright };
  }
  return can("end")
    ? {
        id: "end",
        label: t("do.end"),
        run: endTurn,
        bright: legal.every((move) => /^(end|pray|treat)/.test(move)),
      }
    : null;
}

export function undo(): void {
  const back = sketch.value ? Math.min(sketch.value.aids.planned?.length ?? 0, 1) : page().undo;
  if (back && !review.value) send([], back);
}

export function Controls() {
  const main = mainAction();
  const { view, legal, aids } = scene();
  const undoable = !review.value && (sketch.value ? aids.planned?.length : page().undo);
  return (
    <div class="controls">
      <button
        type="button"
        class="plain square"
        data-do="undo"
        disabled={!undoable}
        aria-label={t("undo")}
        title={t("undo")}
        onClick={undo}
      >
        <Icon name="undo" />
      </button>
      {page().hints && (
        <button
          type="button"
          class="plain square"
          data-do="hint"
          disabled={!legal.length || Boolean(sketch.value)}
          aria-label={t("hint")}
          title={t("hint")}
          onClick={() => openDialog(t("hint"), () => <Hints />)}
        >
          <Icon name="hint" />
        </button>
      )}
      {view.phase === "planning" && can("ready") && !sketch.value && (
        <button type="button" class="plain small" data-do="ready" onClick={() => send(["ready"])}>
          {t("serve.one_by_one")}
        </button>
      )}
      {/* The second half of a double click must not end the turn that the first half served. */}
      {main && (
        <button
          type="button"
          class={main.bright ? "main" : "plain"}
          data-do={main.id}
          onClick={(event) => event.detail < 2 && main.run()}
        >
          {main.label}
        </button>
      )}
    </div>
  );
}

interface Hint {
  moves: string[];
  points: number;
  reason: Worded;
}

function Hints() {
  const [found, setFound] = useState<{ version: number; hints: Hint[] } | null>(null);
  useEffect(() => {
    ofGame<typeof found>("/hint").then(setFound, complain);
  }, []);
  if (!found) return <p role="status">{t("hint.thinking")}</p>;
  const take = (moves: string[]) => {
    closeDialog();
    const played = moves.length > 1 ? moves.filter((move) => move !== "end") : moves;
    if (found.version === live().version) send(played);
  };
  return (
    <ol class="hints">
      {found.hints.map(({ moves, points, reason }, place) => (
        <li key={moves.join()}>
          <b class="figure">{t("hint.points", { points })}</b>
          {place > 0 && (
            <span class="quiet"> · {t("hint.behind", { points: found.hints[0].points - points })}</span>
          )}
          <p>
            <b>{lineText(moves)}</b>
          </p>
          <p>{worded(reason)}</p>
          <button type="button" class={place ? "plain" : "main"} onClick={() => take(moves)}>
            {t("hint.take")}
          </button>
        </li>
      ))}
    </ol>
  );
}
