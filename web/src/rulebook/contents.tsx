/** The rulebook's chapters and sections, in order. A point that the set or the module lacks is left out. */

import type { ComponentChildren } from "preact";
import type { SectionName } from "../parts/rules";
import { MODULES } from "../protocol.gen";
import { Aid } from "./Aid";
import { type Book, discountedAreas, schnappsTiles } from "./book";
import * as examples from "./examples";
import * as lists from "./lists";
import * as pictures from "./pictures";

export interface Section {
  name: SectionName;
  /** The names of its texts, after the one that opens it. */
  points?: (string | false)[];
  /** A small picture, which stands beside the text if there is room. */
  beside?: ComponentChildren;
  below?: ComponentChildren;
}

export interface Chapter {
  name: string;
  /** The person who is drawn in its heading. */
  who: string;
  /** The module that it describes, if that is not the base game. */
  module?: number;
  sections: (Section | false)[];
}

const hasPile = ({ market }: Book) => Boolean(market.pile?.left);

const overview = (book: Book): Chapter => ({
  name: "overview",
  who: "server",
  sections: [
    { name: "aim", points: ["thalers", "beer", "nobles"], beside: <pictures.Nobles /> },
    book.set.house_rules.length > 0 && { name: "house_rules", below: <lists.HouseRules /> },
    { name: "tavern", below: <pictures.Tavern /> },
    { name: "cards", points: ["patrons", "staff", "on_top"], beside: <pictures.CardExplained /> },
    {
      name: "setup",
      points: ["display", hasPile(book) && "pile", "regulars", "staff", "shuffle", "board"],
      below: <pictures.Market />,
    },
  ],
});

const round = (book: Book): Chapter => ({
  name: "round",
  who: "brewer",
  sections: [
    { name: "order", points: ["first", "in_turn", "turn"], below: <lists.Phases /> },
    { name: "evening", below: <lists.Rounds /> },
    {
      name: "filling",
      points: ["patrons", "nobles", "staff", "shuffle", "redraw"],
      below: <examples.Filling />,
    },
    { name: "servers", points: ["more", "limit"], below: <examples.Servers /> },
    { name: "draft", points: ["repeat", "colour"], below: <examples.Draft /> },
    {
      name: "planning",
      points: ["raises", "six", "barbacks", book.reputation.length > 0 && "reputation"],
      below: [<lists.Spaces key="spaces" />, <examples.Planning key="example" />],
    },
    { name: "serving", points: ["once", "change"], below: <examples.Serving /> },
    { name: "buying", points: ["limit", "supply"], below: <pictures.TavernCards /> },
    {
      name: "upgrades",
      points: [
        "at_once",
        ...(discountedAreas(book.set).length ? ["discount", "zero", "returned"] : []),
        "free",
      ],
      below: <examples.Upgrade />,
    },
    {
      name: "recruiting",
      points: ["limit", hasPile(book) && "pile", book.set.limits.noble_prices.length > 0 && "nobles"],
      beside: <pictures.NoblePrices />,
    },
    {
      name: "ending",
      points: ["keep", "refill", hasPile(book) ? "pile" : "no_pile"],
      below: <examples.Spending />,
    },
    { name: "closing" },
  ],
});

const EXTRAS: Chapter = {
  name: "extras",
  who: "monk",
  sections: [
    { name: "bonuses", points: ["order", "tracks", "must", "lost"] },
    { name: "counter_guests", points: ["redraw", "pray"], beside: <pictures.CounterGuest /> },
    { name: "monastery", points: ["loop", "shared"], below: <examples.Monastery /> },
    { name: "removing", points: ["die", "nobles", "table"], beside: <pictures.Removal /> },
  ],
};

const SCORED_APART = ["schnapps", "reputation", "bonuses"];

const end = ({ score_parts }: Book): Chapter => ({
  name: "end",
  who: "noble",
  sections: [
    {
      name: "scoring",
      points: [...SCORED_APART.filter((part) => score_parts.includes(part)), "tie"],
      below: <examples.Score />,
    },
  ],
});

const modules = ({ set, cards }: Book): Chapter[] => [
  {
    name: "module2",
    who: "juggle",
    module: 2,
    sections: [
      {
        name: "schnapps",
        points: ["keep", schnappsTiles(set).length > 0 && "tiles"],
        beside: <pictures.Schnapps />,
      },
      Object.keys(set.sides).length > 0 && {
        name: "entertainers",
        points: ["use", "possible"],
        below: [<lists.Sides key="sides" />, <examples.Entertainer key="example" />],
      },
    ],
  },
  {
    name: "module3",
    who: "bard",
    module: 3,
    sections: [
      {
        name: "reputation",
        points: [
          ...["thalers", "beer", "nothing_else", "loop", "points"],
          set.reputation.track.includes("signature") && "signature",
        ],
        below: <examples.Reputation />,
      },
      cards.includes("bard") && { name: "bards", points: ["must"], beside: <pictures.Bard /> },
      { name: "change_of_plan", points: ["higher", "lower", "limit"], below: <examples.ChangeOfPlan /> },
    ],
  },
  {
    name: "module4",
    who: "carpenter",
    module: 4,
    sections: [{ name: "start_cards", points: ["instead", "same", "shuffle"], below: <lists.StartCards /> }],
  },
  {
    name: "module5",
    who: "chronicler",
    module: 5,
    sections: [
      {
        name: "guest_book",
        points: ["cell", "row", "full", "free", "refill"],
        below: [<lists.BookCells key="cells" />, <examples.Signature key="example" />],
      },
    ],
  },
];

const NEXT: Chapter = {
  name: "next",
  who: "herald",
  sections: [{ name: "next", below: <lists.NextModules /> }],
};

const reference = ({ set }: Book): Chapter[] => [
  {
    name: "index",
    who: "merchant",
    sections: [
      { name: "tavern_cards", below: <lists.Cards kinds={["staff"]} /> },
      { name: "patrons", below: <lists.Cards kinds={["regular", "noble"]} /> },
      { name: "guests", below: <lists.Cards kinds={["guest"]} /> },
      { name: "areas", below: <lists.Areas /> },
      { name: "symbols", below: <lists.Symbols /> },
    ],
  },
  { name: "rulings", who: "bailiff", sections: [{ name: "rulings", below: <lists.Rulings /> }] },
  { name: "aid", who: "barback", sections: [{ name: "aid", below: <Aid /> }] },
  {
    name: "edition",
    who: "dishwasher",
    sections: [
      { name: "controls", points: ["ready", "outlines", "rivals", "skip", "undo", "keys"] },
      {
        name: "about",
        points: ["recalled", "guessed", set.unconfirmed.length ? "unconfirmed" : "confirmed"],
      },
    ],
  },
];

export const chaptersOf = (book: Book): Chapter[] => [
  overview(book),
  round(book),
  EXTRAS,
  end(book),
  ...modules(book).filter(({ module = 1 }) => module <= book.module),
  ...(book.module < MODULES.length ? [NEXT] : []),
  ...reference(book),
];

export const sectionsOf = ({ sections }: Chapter) => sections.filter((section) => section !== false);
