import { useTrial } from "../coach/trial/trial";
import { t } from "../i18n";
import { useLayout, useScene } from "../session/hooks";
import { useSet } from "../words/describedSet";
import { paceText } from "../words/pace";

/** Shows what this game is played with: its module, set, house rules, pace and marks. */
export function GameInfo() {
  const set = useSet();
  const { view, live } = useScene();
  const { shipped_set } = useLayout();
  const source = useTrial()?.source;
  const facts = [
    t("module", { n: view.module }),
    ...(shipped_set ? [] : [t("terms.set", { name: set.name })]),
    ...set.house_rules.map((rule) => t(`house.${rule}`)),
    ...(live.online ? [paceText(live.pace)] : []),
    ...(live.scenario ? [t(`terms.${live.scenario.kind}`)] : []),
    ...(live.scenario?.kind === "daily" ? [t("daily.par", { par: live.scenario.par })] : []),
    ...(source?.kind === "generated"
      ? [t("puzzle.title", { grade: t(`grade.${source.grade}`), n: source.number })]
      : []),
    ...(live.hinted ? [t("mark.hints")] : []),
    ...(live.known_deal ? [t("terms.known_deal")] : []),
    ...(live.member ? [] : [t(live.unseated ? "seat.lost" : "terms.watching")]),
  ];
  return <p class="game-info quiet">{facts.join(" · ")}</p>;
}
