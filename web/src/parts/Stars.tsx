import { t } from "../i18n";

export const Star = ({ isLit }: { isLit: boolean }) => (
  <span class={`star ${isLit ? "earned" : ""}`} aria-hidden="true">
    {isLit ? "★" : "☆"}
  </span>
);

/** Shows a row of `most` stars, of which the first `earned` are filled. */
export function Stars({ earned, most }: { earned: number; most: number }) {
  return (
    <span class="stars" role="img" aria-label={t("stars", { n: earned, most })}>
      {Array.from({ length: most }, (_, place) => (
        <Star key={place} isLit={place < earned} />
      ))}
    </span>
  );
}
