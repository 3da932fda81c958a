import { useTrial } from "../coach/trial/trial";
import { t } from "../i18n";
import { isTwist, TwistCard } from "../parts/Twist";
import { MedalScores } from "../progress/medals";
import { useLayout, useScene, useSession } from "../session/hooks";
import { useSet } from "../words/describedSet";
import { paceText } from "../words/pace";

/** Shows what this game is played with: its module, set, house rules, pace and marks. */
export function GameInfo() {
  const set = useSet();
  const { view, live } = useScene();
  const { shipped_set } = useLayout();
  const source = useTrial()?.source;
  const isReplay = useSession().link.replayCode !== undefined;
  const facts = [
    t("module", { n: view.module }),
    ...(shipped_set ? [] : [t("info.set", { name: set.name })]),
    ...set.house_rules.filter((rule) => !isTwist(rule)).map((rule) => t(`house.${rule}`)),
    ...(live.online ? [paceText(live.pace)] : []),
    ...(live.scenario ? [t(`info.${live.scenario.kind}`)] : []),
    ...(live.scenario && "par" in live.scenario ? [t("daily.par", { par: live.scenario.par })] : []),
    ...(live.scenario?.kind === "score_to_beat" ? [t("info.to_beat", { n: live.scenario.score })] : []),
    ...(source?.kind === "generated"
      ? [t("puzzle.title", { grade: t(`grade.${source.grade}`), n: source.number })]
      : []),
    ...(live.hinted ? [t("mark.hints")] : []),
    ...(live.known_deal && !isReplay ? [t("info.known_deal")] : []),
    ...(live.member ? [] : [t(live.unseated ? "seat.lost" : "info.watching")]),
  ];
  return (
    <div class="game-info quiet">
      {facts.join(" · ")}
      {live.scenario && "medals" in live.scenario && <MedalScores medals={live.scenario.medals} />}
      {set.house_rules.filter(isTwist).map((twist) => (
        <TwistCard key={twist} twist={twist} />
      ))}
    </div>
  );
}
