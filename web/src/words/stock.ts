import { t } from "../i18n";
import type { ViewData } from "../protocol.gen";

export const SCHNAPPS_MODULE = 2;

export const goodsOf = ({ module }: ViewData) =>
  module < SCHNAPPS_MODULE ? (["thalers", "beer"] as const) : (["thalers", "beer", "schnapps"] as const);

/** A seat's score and all that it holds. */
export function stockText(view: ViewData, number: number): string {
  const seat = view.seats[number];
  return [
    t("points", { n: seat.score }),
    ...goodsOf(view).map((what) => t(`bonus.${what}`, { n: seat[what] })),
    t("stock.counter_guests", { n: seat.counter_guests }),
  ].join(", ");
}
