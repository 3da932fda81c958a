import { billows, both, detail, line, type Mark, shape } from "./marks";

/** The upper edge that all full beards share, from the right ear to the left. */
const CHEEKS = "L19 3Q16 12 10 12H-6Q-15 12-19 3Z";

export const BEARDS = {
  short: (c) => [
    shape(c, `M-20 3C-22 22-10 31 2 31S22 22 20 3${CHEEKS}`),
    line("M-11 20l2 4M2 25v3M13 20l-2 4"),
  ],
  bushy: (c) => [
    shape(
      c,
      `M20 3${billows(8, 23, 15, 18, 27, 8, 35, -5, 35, -16, 28, -23, 16, -20, 3)}L-19 3Q-15 12-6 12H10Q16 12 19 3Z`,
    ),
    line("M-15 18q0 4 3 6M-6 26q0 3 3 5M6 26q1 3-1 5M16 18q1 4-2 7"),
  ],
  long: (c) => [
    shape(c, `M-20 3C-24 26-8 34 0 49C12 40 24 24 20 3${CHEEKS}`),
    line("M-12 19q1 8 6 13M1 26q-1 8 1 14M13 19q0 8-5 14"),
  ],
  forked: (c) => [
    shape(c, `M-20 3C-22 20-16 32-9 42L2 32 12 42C18 32 22 20 20 3${CHEEKS}`),
    line("M-12 20q0 7 3 13M14 20q0 7-3 13M2 26v6"),
  ],
  spade: (c) => [
    shape(c, `M-20 3L-18 33Q1 40 19 33L20 3${CHEEKS}`),
    line("M-12 21v10M-5 26v7M2 27v7M9 26v7M15 21v10"),
  ],
  goatee: (c) => [shape(c, "M-4 22Q2 24 9 22Q9 31 3 37Q-3 31-4 22Z")],
  whiskers: (c) => [shape(c, both("M19-3Q27 10 20 21L17 18 13 20Q10 11 16 7Z"))],
} satisfies Record<string, (colour: string) => Mark[]>;

export const MOUSTACHES = {
  plain: (c) => detail(c, both("M0 10Q8 8 12 16Q5 17 0 13.6Z")),
  drooping: (c) => detail(c, both("M0 10C10 7 15 15 14 27C10 22 10 15 0 14.6Z")),
  curled: (c) => detail(c, both("M0 10.4C6 8 10 14 15 11Q17 9 16 6.6C22 12 13 20 0 14Z")),
  walrus: (c) => detail(c, both("M0 9.6C9 7 15 13 19 18C12 21 4 19 0 15Z")),
  thin: (c) => detail(c, both("M0 11.4Q6 12 13.6 9.6Q9 16 0 13.4Z")),
} satisfies Record<string, (colour: string) => Mark>;
