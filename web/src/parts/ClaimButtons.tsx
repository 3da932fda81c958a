import { t } from "../i18n";
import type { AnswerClaim, Claim } from "../protocol.gen";

/** The buttons that grant or refuse a claim, at a table or in a club. */
export function ClaimButtons({ claim, send }: { claim: Claim; send: (answer: AnswerClaim) => unknown }) {
  const answer = (approve: boolean) => () => send({ do: "claim", ...claim, approve });
  return (
    <>
      <button type="button" class="main small" data-do="let-in" onClick={answer(true)}>
        {t("claim.approve")}
      </button>
      <button type="button" class="plain small" data-do="refuse-claim" onClick={answer(false)}>
        {t("claim.refuse")}
      </button>
    </>
  );
}
