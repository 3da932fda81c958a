/** A daily result as text for sharing. It gives nothing of the deal away. */

import { t } from "../i18n";
import type { Result } from "../storage";
import { type Medal, medalsFor } from "./medals";

const MUGS = 5;
const SYMBOLS: Record<Medal, string> = { bronze: "🥉", silver: "🥈", gold: "🥇" };

function scoreLine({ score, medals, par = 0 }: Result): string {
  if (medals) {
    const earned = medalsFor(score, medals);
    const symbols = earned.map((medal) => SYMBOLS[medal]).join("");
    return `${symbols} ${t(`daily.earned.${earned.at(-1) ?? "none"}`, { score })}`.trim();
  }
  const full = Math.min(Math.floor((MUGS * score) / Math.max(par, 1)), MUGS);
  return `${"🍺".repeat(full)}${"▫️".repeat(MUGS - full)} ${t("daily.score", { score, par })}`;
}

export function dailyText(result: Result, streak: number): string {
  const { day = "", module, twist, score, rivalScore, won } = result;
  // The day's twist is the same for everybody, so the text names it and does not say "own rules".
  const marks = result.marks.filter((mark) => !(twist && mark === "own_rules"));
  return [
    [t("daily.share_title", { day, module }), ...(twist ? [t(`house.${twist}`)] : [])].join(" · "),
    scoreLine(result),
    t(won ? "daily.won" : "daily.lost", { score, rival: rivalScore }),
    [t("daily.streak", { n: streak }), ...marks.map((mark) => t(`mark.${mark}`))].join(" · "),
  ].join("\n");
}
