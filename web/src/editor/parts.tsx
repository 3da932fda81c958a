/** The editor for each part of a set. Its `shows` says which values to show. */

import type { ComponentChildren, FunctionComponent } from "preact";
import { capital, has, t } from "../i18n";
import { Amount, BonusIcons } from "../parts/Bonus";
import { CardFace } from "../parts/Card";
import { AreaFace } from "../parts/Furniture";
import { entryName } from "../parts/setFile";
import type { Board } from "../protocol.gen";
import { sideEffect } from "../words/bonuses";
import { useSet } from "../words/describedSet";
import { cardName, sideName } from "../words/names";
import { BonusField, BonusList, Slot, TrackSpace } from "./bonusFields";
import { at, put } from "./draft";
import { Issues, NumberField, numberOr, Resize, TextField } from "./fields";
import { Guests } from "./Guests";

interface Props {
  shows: (path: string) => boolean;
}
const LONGEST_TRACK = 99;

function Entries({
  table,
  keys,
  shows,
  face,
  more,
}: Props & {
  table: string;
  keys: (name: string) => string[];
  face: (name: string) => ComponentChildren;
  more?: (name: string) => ComponentChildren;
}) {
  const set = useSet();
  const label = (key: string) => (key.startsWith("gives") ? t(`field.${key}`) : undefined);
  const wanted = (name: string) => keys(name).filter((key) => shows(`${table}.${name}.${key.split(".")[0]}`));
  return (
    <div class="entries">
      {Object.keys(at(table))
        .filter((name) => wanted(name).length || (more && shows(`${table}.${name}`)))
        .map((name) => (
          <fieldset key={name} class="entry-card" aria-label={entryName(set, table, name)}>
            <div class="row faces">{face(name)}</div>
            <div class="row">
              {wanted(name).map((key) => (
                <NumberField key={key} path={`${table}.${name}.${key}`} label={label(key)} />
              ))}
              {more?.(name)}
            </div>
          </fieldset>
        ))}
    </div>
  );
}

function Regulars({ shows }: Props) {
  const set = useSet();
  return (
    <>
      <Entries
        table="patrons"
        keys={() => ["die", "vp"]}
        shows={shows}
        face={(name) => <CardFace card={name} />}
      />
      {shows("starting_deck.regulars") && (
        <div class="row">
          {Object.keys(set.patrons)
            .filter((name) => name !== "noble")
            .map((name) => (
              <NumberField
                key={name}
                path={`starting_deck.regulars.${name}`}
                label={t("editor.in_deck", { card: cardName(set, name) })}
              />
            ))}
          <Issues path="starting_deck.regulars" />
        </div>
      )}
      {shows("starting_deck.cards") && (
        <div class="row">
          {capital(t("editor.starting_cards"))}
          {[...set.starting_deck.cards, ""].map((card, index) => (
            <Slot
              key={index}
              cardsOnly
              path={`starting_deck.cards.${index}`}
              label={t("editor.starting_cards")}
              printed={card ? [{ kind: "card", name: card }] : []}
              pick={(printed) => {
                const [option] = typeof printed === "number" ? [] : printed;
                put(`starting_deck.cards.${index}`, option?.kind === "card" ? option.name : undefined);
              }}
            />
          ))}
          <Issues path="starting_deck.cards" />
        </div>
      )}
    </>
  );
}

const TavernCards = ({ shows }: Props) => (
  <Entries
    table="tavern_cards"
    keys={() => ["cost", "vp", "count", "module"]}
    shows={shows}
    face={(name) => <CardFace card={name} />}
  />
);

function Areas({ shows }: Props) {
  const set = useSet();
  return (
    <Entries
      table="areas"
      shows={shows}
      keys={(name) => ["gives.0", "gives.1", "cost", ...(name in set.tavern_cards ? ["discount"] : [])]}
      face={(name) =>
        [false, true].map((upgraded) => <AreaFace key={upgraded} area={name} upgraded={upgraded} />)
      }
    />
  );
}

function Sides({ shows }: Props) {
  const set = useSet();
  return (
    <Entries
      table="sides"
      keys={() => ["cost"]}
      shows={shows}
      face={(name) => (
        <span title={sideEffect(set, name)}>
          <BonusIcons options={[{ kind: "side", name }]} /> {sideName(name)}
        </span>
      )}
      more={(name) =>
        !has(`effect.${name}`) && <BonusList path={`sides.${name}.bonuses`} label={sideName(name)} />
      }
    />
  );
}

const season =
  (name: string) =>
  ({ shows }: Props) => {
    const board = at<Board>(name);
    const length = Math.min(Number(board.monastery_length) || 0, LONGEST_TRACK);
    // Bonuses beyond a shortened track stay visible, with their error, until they are cleared.
    const spaces = [
      ...new Set([...Array.from({ length }, (_, n) => String(n + 1)), ...Object.keys(board.monastery)]),
    ];
    const tile = (round: number) => `${name}.schnapps_tiles.${round}`;
    const rounds = Math.max(board.rounds.length, ...Object.keys(board.schnapps_tiles).map(Number));
    return (
      <>
        {(shows(`${name}.rounds`) || shows(`${name}.schnapps_tiles`)) && (
          <>
            <h3>{t("track.rounds")}</h3>
            <div class="row lists">
              {Array.from({ length: rounds }, (_, index) => (
                <div key={index} class="list">
                  <b>{t("round", { n: index + 1 })}</b>
                  {index < board.rounds.length && (
                    <BonusList path={`${name}.rounds.${index}`} label={t("round", { n: index + 1 })} />
                  )}
                  {name === "winter" && (shows(`${name}.schnapps_tiles`) || index >= board.rounds.length) && (
                    <TextField
                      numeric
                      path={tile(index + 1)}
                      label={t("field.schnapps_tiles")}
                      value={String(at(tile(index + 1)) ?? "")}
                      change={(typed) => put(tile(index + 1), numberOr(typed) || undefined)}
                    />
                  )}
                </div>
              ))}
            </div>
            <Resize paths={[`${name}.rounds`]} blank={[]} label={t("editor.round")} />
          </>
        )}
        {(shows(`${name}.monastery`) || shows(`${name}.monastery_length`)) && (
          <>
            <h3>{t("track.monastery")}</h3>
            <NumberField path={`${name}.monastery_length`} />
            <div class="row">
              {spaces.map((space) => (
                <TrackSpace
                  key={space}
                  path={`${name}.monastery.${space}`}
                  label={t("track.space", { n: space })}
                  blank={undefined}
                >
                  <span>{space}</span>
                </TrackSpace>
              ))}
            </div>
          </>
        )}
      </>
    );
  };

function Reputation() {
  const set = useSet();
  return (
    <>
      <div class="row">
        {set.reputation.track.map((_, index) => (
          <TrackSpace
            key={index}
            points
            blank=""
            path={`reputation.track.${index}`}
            label={t("track.space", { n: index + 1 })}
          >
            <span>{index + 1}</span>
          </TrackSpace>
        ))}
      </div>
      <Resize paths={["reputation.track"]} blank="" label={t("editor.space")} />
    </>
  );
}

function StartCards() {
  const set = useSet();
  return (
    <>
      <NumberField path="start_cards.shown" />
      {set.start_cards.cards.map((_, index) => (
        <div key={index} class="row list">
          <b>{index + 1}</b>
          <BonusList path={`start_cards.cards.${index}`} label={t("editor.start_card", { n: index + 1 })} />
        </div>
      ))}
      <Resize paths={["start_cards.cards"]} blank={[]} label={t("editor.card")} />
    </>
  );
}

function GuestBook({ shows }: Props) {
  const set = useSet();
  const { columns } = set.guest_book;
  const paths = columns.map((_, column) => `guest_book.columns.${column}`);
  return (
    <>
      <div class="row lists">
        {columns.map(({ costs, cells }, column) => (
          <div key={column} class="list">
            <Amount of="beer" n={costs.join("/")} />
            <TextField
              path={`${paths[column]}.costs`}
              label={t("field.costs")}
              value={costs.join(", ")}
              change={(typed) =>
                put(
                  `${paths[column]}.costs`,
                  typed
                    .split(/[\s,;/]+/)
                    .filter(Boolean)
                    .map(numberOr),
                )
              }
            />
            {costs.map((_, index) => (
              <Issues key={index} path={`${paths[column]}.costs.${index}`} />
            ))}
            {cells.map((_, row) => (
              <BonusField
                key={row}
                path={`${paths[column]}.cells.${row}`}
                label={t("book.cell", { costs: costs.join("/"), row: row + 1 })}
              />
            ))}
          </div>
        ))}
      </div>
      <Resize
        paths={["guest_book.columns"]}
        blank={{ costs: [], cells: columns[0].cells.map(() => "") }}
        label={t("editor.column")}
      />
      <Resize paths={paths.map((path) => `${path}.cells`)} blank="" label={t("editor.row")} />
      {shows("guest_book.row_bonus") && (
        <BonusField path="guest_book.row_bonus" label={t("field.row_bonus")}>
          <span>{capital(t("field.row_bonus"))}</span>
        </BonusField>
      )}
    </>
  );
}

function Limits({ shows }: Props) {
  const set = useSet();
  const list = (key: "guests_per_turn" | "noble_prices", label: (n: number) => string) =>
    shows(`limits.${key}`) && (
      <>
        <h3>{capital(t(`field.${key}`))}</h3>
        <div class="row">
          {set.limits[key].map((_, index) => (
            <NumberField key={index} path={`limits.${key}.${index}`} label={label(index + 1)} />
          ))}
        </div>
      </>
    );
  return (
    <>
      <div class="row">
        {["white_dice", "coloured_dice", "display", "schnapps_kept", "signature_tiles"].map(
          (key) => shows(`limits.${key}`) && <NumberField key={key} path={`limits.${key}`} />,
        )}
      </div>
      {list("guests_per_turn", (n) => t("module", { n }))}
      {list("noble_prices", (n) => t("editor.nobles", { n }))}
      {shows("limits.noble_prices") && (
        <Resize paths={["limits.noble_prices"]} blank="" label={t("field.cost")} />
      )}
    </>
  );
}

export interface Part {
  name: string;
  /** The top-level TOML keys that this part edits. */
  covers: string[];
  Editor: FunctionComponent<Props>;
}

/** The parts, in the order of the guided path. */
export const PARTS: Part[] = [
  { name: "guests", covers: ["guests"], Editor: Guests },
  { name: "patrons", covers: ["patrons", "starting_deck"], Editor: Regulars },
  { name: "tavern_cards", covers: ["tavern_cards"], Editor: TavernCards },
  { name: "areas", covers: ["areas"], Editor: Areas },
  { name: "summer", covers: ["summer"], Editor: season("summer") },
  { name: "winter", covers: ["winter"], Editor: season("winter") },
  { name: "sides", covers: ["sides"], Editor: Sides },
  { name: "reputation", covers: ["reputation"], Editor: Reputation },
  { name: "start_cards", covers: ["start_cards"], Editor: StartCards },
  { name: "guest_book", covers: ["guest_book"], Editor: GuestBook },
  { name: "limits", covers: ["limits"], Editor: Limits },
];

export const partOf = (path: string) => PARTS.find(({ covers }) => covers.includes(path.split(".")[0]));
