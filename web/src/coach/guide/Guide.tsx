/** The guide. It shows each tip once in any game, and in a first game it also recommends moves. */

import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { Move } from "../../protocol.gen";
import { useLog, useScene } from "../../session/hooks";
import { prefer, preferences } from "../../storage";
import { useSet } from "../../words/describedSet";
import { cardLines } from "../../words/explanations";
import { ruleNumbers } from "../../words/ruleNumbers";
import { isRoutine } from "../advice";
import { useDrawing } from "../coach";
import { POINTER } from "../Marks";
import { Pane } from "../Pane";
import { recommendation } from "./reasons";
import { useRecommendation } from "./recommendation";
import { useSpotlight } from "./spotlight";
import { firstPurchase, MAIN_BUTTON, TIPS, type TipContext } from "./tips";

/** After this many rounds, the player has to ask for a recommendation. */
const LED_ROUNDS = 2;

function learn(tip: string): void {
  preferences.update((old) => ({ ...old, learned: [...new Set([...(old.learned ?? []), tip])] }));
}

/** Returns the tip to show now. Once the phase ends, a tip that was shown counts as learned. */
function useTipOf(context: TipContext): string | undefined {
  const { noGuide, learned = [] } = preferences.signal.value;
  const isDue = (name: string) => !learned.includes(name) && TIPS[name].applies(context);
  const due = noGuide || !context.legal.length ? [] : Object.keys(TIPS).filter(isDue);
  const isNewHere = (name: string) => TIPS[name].module === context.view.module;
  const tip = due.find(isNewHere) ?? due.at(0);
  const shownTips = useRef<string[]>([]);
  useEffect(() => () => shownTips.current.splice(0).forEach(learn), [context.view.round, context.view.phase]);
  useEffect(() => {
    if (tip) shownTips.current.push(tip);
  }, [tip]);
  return tip;
}

function TipText({ tip, context }: { tip: string; context: TipContext }) {
  const set = useSet();
  useSpotlight(TIPS[tip].about(context), "data-explained");
  const [card = "", does = ""] = context.bought ? cardLines(set, context.bought.card) : [];
  return (
    <p data-tip={tip}>
      {t(`guide.${tip}`, { ...ruleNumbers(set, context), ...context.turnAids?.room, card, does })}
    </p>
  );
}

function Recommended({ move, context }: { move: Move; context: TipContext }) {
  const set = useSet();
  useDrawing([move]);
  useSpotlight(isRoutine(move) ? MAIN_BUTTON : null, "data-advised");
  const [what, why] = recommendation(set, move, context);
  return (
    <p class="recommended">
      <span class="badge" aria-hidden="true">
        {POINTER}
      </span>
      <b>{what}.</b> {why}
    </p>
  );
}

function Button({ id, run }: { id: string; run: () => void }) {
  return (
    <button type="button" class="plain small" data-do={`guide-${id}`} onClick={run}>
      {t(`guide.${id}`)}
    </button>
  );
}

export function Guide() {
  const scene = useScene();
  const log = useLog();
  const { noGuide } = preferences.signal.value;
  const context = { ...scene, log, bought: noGuide ? null : firstPurchase(log, scene.seat) };
  const tip = useTipOf(context);
  const [askedIn, setAskedIn] = useState(0);
  const guided = !noGuide && scene.legal.length > 0 && scene.live.scenario?.kind === "lesson";
  const leads = scene.view.round <= LED_ROUNDS || scene.view.round === askedIn;
  const move = useRecommendation(guided && leads);
  if (!tip && !guided) return null;
  const buttons = (
    <>
      {tip && <Button id="ok" run={() => learn(tip)} />}
      {guided && !leads && <Button id="lead" run={() => setAskedIn(scene.view.round)} />}
      <Button id="off" run={() => prefer({ noGuide: true })} />
    </>
  );
  return (
    <Pane name="guide" title={t("guide")} buttons={buttons}>
      {tip && <TipText key={tip} tip={tip} context={context} />}
      {move && <Recommended move={move} context={context} />}
      {guided && leads && !move && <p class="aside recommended">{t("hint.thinking")}</p>}
      {!tip && !leads && <p>{t("guide.your_call")}</p>}
    </Pane>
  );
}
