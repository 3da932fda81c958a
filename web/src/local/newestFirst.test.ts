import { expect, test } from "vitest";
import { newestFirst } from "./newestFirst";

test("a new job interrupts the one under way, which is done afterwards even if the new one fails", async () => {
  const begun: string[] = [];
  let interrupt = (_: Error) => {};
  const queue = newestFirst((why) => interrupt(why));
  const puzzle = queue(() =>
    begun.push("puzzle") > 1
      ? Promise.resolve("solved")
      : new Promise((_, reject) => {
          interrupt = reject;
        }),
  );
  const review = queue(async () => {
    begun.push("review");
    throw new Error("died");
  });
  await expect(review).rejects.toThrow("died");
  expect([await puzzle, begun]).toEqual(["solved", ["puzzle", "review", "puzzle"]]);
});
