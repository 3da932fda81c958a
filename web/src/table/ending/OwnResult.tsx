/** Shows what a finished game means for the player's record. */

import { useEffect } from "preact/hooks";
import { analysisOf } from "../../coach/review/analysis";
import { listed, t } from "../../i18n";
import { Icon } from "../../parts/Icon";
import { useFetched } from "../../parts/requests";
import { DailyResult } from "../../progress/DailyResult";
import {
  allResults,
  countsAsPlayed,
  countsForRecords,
  isPersonalBest,
  type KeyedResult,
  keyOf,
  recordResults,
} from "../../progress/results";
import { useSession } from "../../session/hooks";
import { transport } from "../../transport";

/** Returns the player's result in this game. A spectator has none, and nor do people who share a screen. */
export function useOwnResult(): KeyedResult | undefined {
  const session = useSession();
  const { id, token } = session.link;
  useFetched(() => transport.list(token ? { [id]: token } : {}).then(recordResults));
  const entry = allResults().find(({ key }) => key === keyOf(id));
  const lacksLosses = entry !== undefined && countsForRecords(entry) && entry.lost === undefined;
  // If this fails, the review asks again and says why.
  useEffect(() => void (lacksLosses && analysisOf(session).catch(() => {})), [lacksLosses]);
  return entry;
}

export function OwnResult({ entry }: { entry: KeyedResult }) {
  const marks = listed(entry.marks.map((mark) => t(`mark.${mark}`)));
  return (
    <div class="own-result">
      {isPersonalBest(entry, allResults()) && (
        <p class="figure">
          <Icon name="winner" /> {t("end.personal_best", { module: entry.module })}
        </p>
      )}
      {entry.day && <DailyResult entry={entry} />}
      {!countsForRecords(entry) && (
        <p class="quiet">{countsAsPlayed(entry) ? t("resigned.counts") : t("end.no_record", { marks })}</p>
      )}
    </div>
  );
}
