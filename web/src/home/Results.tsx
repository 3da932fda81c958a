import { t } from "../i18n";
import { BOTS, type Summary } from "../protocol.gen";

/** Played to the end in one seat, by its person alone, on a deal that nobody knew. */
function counts({ winners, sitters, known_deal }: Summary): boolean {
  const own = sitters.filter(({ mine }) => mine);
  return winners.length > 0 && !known_deal && own.length === 1 && !own[0].bot && !own[0].bot_played;
}

/** By module and by the strongest rival. */
export function Results({ games }: { games: Summary[] }) {
  const rows = new Map<string, { won: number; scores: number[] }>();
  for (const { sitters, winners, scores, module } of games.filter(counts)) {
    const seat = sitters.findIndex((sitter) => sitter.mine);
    const level = BOTS.findLast((bot) => sitters.some((sitter) => !sitter.person && sitter.bot === bot));
    const key = `${t("module", { n: module })} · ${level ? t(`bot.${level}`) : t("results.people")}`;
    const row = rows.get(key) ?? { won: 0, scores: [] };
    rows.set(key, { won: row.won + Number(winners.includes(seat)), scores: [...row.scores, scores[seat]] });
  }
  if (!rows.size) return null;
  return (
    <section class="panel">
      <h2>{t("results")}</h2>
      <table>
        <thead>
          <tr>
            {["against", "won", "mean", "best"].map((column) => (
              <th key={column} scope="col">
                {t(`results.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows].sort().map(([key, { won, scores }]) => (
            <tr key={key}>
              <th scope="row">{key}</th>
              <td>
                {won} / {scores.length}
              </td>
              <td>{Math.round(scores.reduce((a, b) => a + b) / scores.length)}</td>
              <td>{Math.max(...scores)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
