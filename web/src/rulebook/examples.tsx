/** The worked examples. The engine has played their moves, and `narration.ts` tells them. */

import type { ComponentChildren, FunctionComponent } from "preact";
import { capital, listed, t } from "../i18n";
import { Amount } from "../parts/Bonus";
import { CardFace } from "../parts/Card";
import { Dice, Die } from "../parts/Die";
import { AreaFace } from "../parts/Furniture";
import { noblesOf, tablesOf } from "../parts/Rooms";
import type { Example, GameEvent, Move } from "../protocol.gen";
import { optionText } from "../words/bonuses";
import { cardName, counted, spaceName } from "../words/names";
import { type Book, useBook } from "./book";
import { TrackInWords } from "./lists";
import { narrate } from "./narration";
import {
  Arrow,
  Faces,
  GuestBook,
  Hall,
  MonasteryTrack,
  PlacedDice,
  Plate,
  ReputationTrack,
} from "./pictures";

const first = ({ seats }: Example) => seats[0];
const last = ({ seats }: Example) => seats[seats.length - 1];
const movesIn = ({ log }: Example): Move[] =>
  log.flat().flatMap((event) => (event.kind === "move" ? event.move : []));

const facesText = (faces: number[]) => listed(faces.map((face) => t("rules.example.face", { face })));

/** Makes a component that draws the named example in its box, or nothing if the set has no such example. */
function worked(name: string, draw: (example: Example, book: Book) => ComponentChildren): FunctionComponent {
  return () => {
    const book = useBook();
    const example: Example | undefined = book.examples[name];
    if (!example) return null;
    return (
      <div class="example" data-example={name}>
        <h4>{t("rules.example")}</h4>
        {draw(example, book)}
      </div>
    );
  };
}

function Story({ log }: { log: GameEvent[][] }) {
  const { set } = useBook();
  const lines = log.map((events) => narrate(set, events)).filter(Boolean);
  return (
    <ol class="narration">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ol>
  );
}

export const Filling = worked("filling", (example, { set }) => {
  const drawn = example.log.flat().flatMap((event) => (event.kind === "draw" ? event.card : []));
  return (
    <>
      <p>{t("rules.example.filling")}</p>
      <Plate class="in-order">
        <Faces cards={drawn} />
      </Plate>
      <p>{t("rules.example.drawn", { cards: listed(drawn.map((card) => cardName(set, card, "object"))) })}</p>
      <div class="cutaway walls-0" aria-hidden="true">
        <Hall tables={tablesOf(set, last(example), drawn)} />
      </div>
    </>
  );
});

export const Servers = worked("servers", (example) => {
  const { dice, laid_out } = last(example);
  return (
    <>
      <p>{t("rules.example.servers", { n: dice.length, faces: facesText(dice) })}</p>
      <Plate>
        <Faces cards={laid_out.filter((card) => card === "server")} />
        <Arrow />
        <span class="coloured seat-0">
          <Dice faces={dice} />
        </span>
      </Plate>
    </>
  );
});

export const Draft = worked("draft", (example) => (
  <>
    <p>{t("rules.example.draft")}</p>
    <Plate>
      {movesIn(example).map((move, pick) => {
        const { coaster } = example.seats[pick];
        const taken = move.verb === "draft" ? coaster.indexOf(move.number) : -1;
        return (
          <span key={pick} class="coaster">
            {coaster.map((face, index) => (
              <span key={index} class={index === taken ? "picked" : ""}>
                <Die face={face} />
              </span>
            ))}
          </span>
        );
      })}
    </Plate>
    <p>
      {t("rules.example.drafted", {
        taken: facesText(movesIn(example).flatMap((move) => (move.verb === "draft" ? move.number : []))),
        coloured: first(example).dice.length,
        all: facesText(last(example).dice),
      })}
    </p>
  </>
));

export const Planning = worked("planning", ({ dice }, { set }) => (
  <>
    <p>{t("rules.example.planning")}</p>
    <PlacedDice dice={dice} />
    <ul class="narration">
      {dice.map(({ face, space, raises, pays }, index) => (
        <li key={index}>
          {capital(
            t("rules.example.die", {
              face,
              raises,
              space: spaceName(set, space),
              pays: optionText(set, pays),
            }),
          )}
        </li>
      ))}
    </ul>
  </>
));

export const Serving = worked("serving", ({ log }, { examples }) => (
  <>
    <p>{t("rules.example.serving")}</p>
    <Story log={[...examples.ready.log, ...log]} />
  </>
));

export const Spending = worked("spending", (example) => {
  const goods = ({ thalers, beer } = first(example)) => ({ thalers, beer });
  return (
    <>
      <p>{t("rules.example.spending", goods())}</p>
      <Plate>
        <span class="stacked large">
          <Amount of="thalers" n={goods().thalers} />
          <Amount of="beer" n={goods().beer} />
        </span>
        <Arrow />
        <Faces
          cards={movesIn(example).flatMap((move) =>
            move.verb === "buy" || move.verb === "recruit" ? move.card : [],
          )}
        />
      </Plate>
      <Story log={example.log} />
      <p>{t("rules.example.kept", goods(last(example)))}</p>
    </>
  );
});

export const Upgrade = worked("upgrade", (example, { set }) => {
  const [move] = movesIn(example);
  if (move.verb !== "upgrade") return null;
  const { cost, discount } = set.areas[move.area];
  return (
    <>
      <p>{t("rules.example.upgrade", { cost, discount, n: move.returned, price: move.price })}</p>
      <Plate>
        <span class="group">
          <Faces cards={first(example).laid_out} />
          <span class="large">
            + <Amount of="thalers" n={move.price} />
          </span>
        </span>
        <span class="group">
          <Arrow />
          <AreaFace area={move.area} upgraded />
          <CardFace card="noble" />
        </span>
      </Plate>
      <Story log={example.log} />
    </>
  );
});

const MonasteryStory = worked("monastery", (example) => (
  <>
    <p>{t("rules.example.monastery", { space: first(example).monastery })}</p>
    <Story log={example.log} />
  </>
));

export function Monastery() {
  const { examples, monastery } = useBook();
  const example: Example | undefined = examples.monastery;
  return (
    <>
      <MonasteryTrack
        from={example ? first(example).monastery : 0}
        to={example ? last(example).monastery : 0}
      />
      <TrackInWords spaces={monastery} />
      <MonasteryStory />
    </>
  );
}

export const Score = worked("score", (example, { score_parts }) => {
  const { score, score_parts: points, discard } = last(example);
  return (
    <>
      <p>{t("rules.example.score", { cards: discard.length, nobles: noblesOf(last(example)) })}</p>
      <Plate class="in-order">
        {counted(discard).map(([card, count]) => (
          <span key={card} class="offered">
            <CardFace card={card} />
            {count > 1 && <span class="left">×{count}</span>}
          </span>
        ))}
      </Plate>
      <table class="score-sheet">
        <tbody>
          {[...score_parts, "total"].map((part) => (
            <tr key={part}>
              <th scope="row">{t(`part.${part}`)}</th>
              <td>{part === "total" ? score : points[part]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
});

export const Entertainer = worked("entertainer", (example) => (
  <>
    <p>{t("rules.example.entertainer", { schnapps: first(example).schnapps })}</p>
    <Story log={example.log} />
  </>
));

const ReputationStory = worked("ready", (example) => (
  <>
    <p>{t("rules.example.reputation", { ...example.plan })}</p>
    <Story log={example.log} />
  </>
));

export function Reputation() {
  const { examples, reputation } = useBook();
  return (
    <>
      <ReputationTrack steps={examples.ready ? last(examples.ready).reputation : 0} />
      <TrackInWords spaces={reputation} endsInCrown />
      <ReputationStory />
    </>
  );
}

export const ChangeOfPlan = worked("change_of_plan", ({ plan, log }, { examples: { first_plan } }) => (
  <>
    <p>{t("rules.example.first_plan", { ...first_plan.plan })}</p>
    <PlacedDice dice={first_plan.dice} />
    <p>{t("rules.example.change_of_plan", { ...plan })}</p>
    <Story log={log} />
  </>
));

export const Signature = worked("signature", (example) => (
  <>
    <p>{t("rules.example.signature", { beer: first(example).beer })}</p>
    <Plate>
      <GuestBook signed={first(example).guest_book} />
      <span class="group">
        <Faces cards={movesIn(example).flatMap((move) => (move.verb === "recruit" ? move.card : []))} />
        <Arrow />
      </span>
      <GuestBook signed={last(example).guest_book} />
    </Plate>
    <Story log={example.log} />
  </>
));
