/**
 * The text beneath the dice in hand: what the plan pays, and what serving or ending the turn now would do.
 */

import { useTrial } from "../coach/trial/trial";
import { t } from "../i18n";
import { Amount, BonusIcons } from "../parts/Bonus";
import { Die } from "../parts/Die";
import { Piece, Roving } from "../parts/Piece";
import { TOPICS_OF_GOODS, topicOfBonus } from "../parts/rules";
import type { Bonus, Pause, TurnAids } from "../protocol.gen";
import { afterTapOn } from "../session/dice";
import { useScene, useSelected, useSession } from "../session/hooks";
import { can, withVerb } from "../session/scene";
import { bonusLines } from "../words/bonuses";
import { useSet } from "../words/describedSet";
import { sideName, spaceName } from "../words/names";
import { wasteLines } from "../words/waste";

function Reached({ label, bonuses }: { label: string; bonuses: Bonus[] }) {
  const set = useSet();
  if (!bonuses.length) return null;
  return (
    <>
      <span class="quiet">{label}</span>
      {bonuses.map(({ options }, index) => (
        <Piece key={index} topic={topicOfBonus(options[0])} tip={[...bonusLines(set, options), label]}>
          <BonusIcons options={options} />
        </Piece>
      ))}
    </>
  );
}

export function Preview({ aids: { forecast } }: { aids: TurnAids }) {
  const { layout } = useScene();
  const inPlay = ([what]: [string, number]) => what !== "reputation" || layout.reputation.length > 0;
  const pays = Object.entries<number>({ ...forecast.pays }).filter(inPlay);
  return (
    <Roving class="row preview" label={t("plan.pays")}>
      <span class="quiet">{t("plan.pays")}</span>
      {pays.map(([what, n]) => (
        <Piece key={what} topic={TOPICS_OF_GOODS[what]} tip={[t(`bonus.${what}`, { n }), t(`stock.${what}`)]}>
          <Amount of={what} n={n} />
        </Piece>
      ))}
      <Reached label={t("plan.reaches")} bonuses={forecast.bonuses} />
      <Reached label={t("plan.may_reach")} bonuses={forecast.possible_bonuses} />
    </Roving>
  );
}

function pauseText({ area, side, returned }: Pause): string {
  const values = { area: t(`area.${area}`), n: returned };
  return side ? t("serve.pause_treat", { ...values, side: sideName(side) }) : t("serve.pause", values);
}

/** Buttons that lift a placed die, to move it without dragging. A tap on the die itself would serve it. */
function Lifts() {
  const set = useSet();
  const session = useSession();
  const held = useSelected(({ held }) => held);
  const moves = withVerb(useScene().legal, "move");
  const dice = [
    ...new Map(moves.map(({ face, origin }) => [`${face} ${origin}`, { face, origin }])).values(),
  ];
  if (!dice.length) return null;
  return (
    <Roving class="row lifts" label={t("serve.or_move")}>
      <span class="quiet">{t("serve.or_move")}</span>
      {dice.map((die, index) => (
        <Piece
          key={index}
          class="in-hand"
          topic="serving"
          tip={[t("serve.lift", { face: die.face, space: spaceName(set, die.origin) })]}
          pressed={held?.face === die.face && held.origin === die.origin}
          act={() => session.dispatch({ type: "hold", die: afterTapOn(die, held) })}
        >
          <Die face={die.face} />
        </Piece>
      ))}
    </Roving>
  );
}

export function ServingAdvice({ aids }: { aids: TurnAids }) {
  const set = useSet();
  const session = useSession();
  const scene = useScene();
  const { pause, better_order } = aids;
  // In a puzzle or a second try, finding the points is the player's task.
  const points_left = useTrial() === null && aids.waste.points_left;
  const warnings = wasteLines(set, { ...aids.waste, points_left });
  if (!can(scene, "end"))
    return (
      <div class="row">
        {pause ? <p class="warning">{pauseText(pause)}</p> : <p class="quiet">{t("serve.by_die")}</p>}
        <Lifts />
      </div>
    );
  return (
    <div class="row">
      {warnings.length ? (
        <p class="warning">{warnings.join(" ")}</p>
      ) : (
        <p class="quiet">{t(aids.waste.last_turn ? "serve.last" : "serve.clean")}</p>
      )}
      {better_order && (
        <button
          type="button"
          class="plain"
          data-do="reorder"
          onClick={() => session.act({ kind: "steps", ...better_order })}
        >
          {t("warn.reorder")}
        </button>
      )}
    </div>
  );
}
