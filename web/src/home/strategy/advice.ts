/** Picks the advice that has been measured to help. `benchmarks/strategy.py` writes the figures. */

/** The points by which following a piece of advice wins, and their 95% confidence interval. */
export interface Worth {
  points: number;
  low: number;
  high: number;
}

export interface Advice {
  name: string;
  /** Its worth in each module in which it clearly helps. */
  worths: Map<number, Worth>;
}

/** Returns the advice that clearly helps in at least one of these modules, in the order of the figures. */
export function provenAdvice(
  figures: Record<string, Record<string, Worth>>,
  modules: readonly number[],
): Advice[] {
  return Object.entries(figures)
    .map(([name, byModule]) => {
      const proven = modules.filter((module) => module in byModule && byModule[module].low > 0);
      return { name, worths: new Map(proven.map((module) => [module, byModule[module]])) };
    })
    .filter(({ worths }) => worths.size > 0);
}
