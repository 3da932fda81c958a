/** A seat's guest book. A cell lights up when it can be signed. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Amount, BonusIcons } from "../parts/Bonus";
import { Icon } from "../parts/Icon";
import { Piece, Roving } from "../parts/Piece";
import { spotProps } from "../parts/spots";
import type { Column, Move } from "../protocol.gen";
import { useInScene, useSession } from "../session/hooks";
import { withVerb } from "../session/scene";
import { bonusLines, rowBonusText } from "../words/bonuses";
import { printedBonus, useSet } from "../words/describedSet";
import { moveText } from "../words/moves";

function BookColumn({ column, signed, sign }: { column: Column; signed: number; sign?: Move }) {
  const set = useSet();
  const session = useSession();
  const costs = column.costs.join("/");
  return (
    <span class="column">
      <Amount of="beer" n={costs} />
      {column.cells.map((cell, row) => {
        const { options } = printedBonus(set, cell);
        const move = row === signed ? sign : undefined;
        const taken = row < signed;
        return (
          <Piece
            key={row}
            class={`cell ${taken ? "signed" : ""}`}
            lit={Boolean(move)}
            label={move && moveText(set, move)}
            act={move && (() => session.play(move))}
            topic="guest_book"
            tip={[
              t("book.cell", { costs, row: row + 1 }),
              ...(taken ? [t("book.signed")] : bonusLines(set, options)),
            ]}
          >
            {taken ? <Icon name="signature" /> : <BonusIcons options={options} />}
          </Piece>
        );
      })}
    </span>
  );
}

export function GuestBook({ seat, playable }: { seat: number; playable: boolean }) {
  const set = useSet();
  const signed = useInScene(({ view }) => view.seats[seat].guest_book);
  const signs = useInScene(({ legal }) => (playable ? withVerb(legal, "sign") : []));
  const tiles = useInScene(({ view }) => view.market.tiles);
  const { columns, row_bonus } = set.guest_book;
  // On a low screen the book may lie beneath the tray when it is to be signed.
  const foot = useRef<HTMLSpanElement>(null);
  const isAsked = signs.length > 0;
  useLayoutEffect(() => {
    if (isAsked) foot.current?.scrollIntoView({ block: "nearest" });
  }, [isAsked]);
  if (!signed.length) return null;
  return (
    <Roving class="book" label={t("book")}>
      <Piece class="title" topic="guest_book" tip={[t("book"), t("book.tip", { row: rowBonusText(set) })]}>
        {t("book")}
      </Piece>
      <span class="columns" {...spotProps("book")}>
        {columns.map((column, index) => (
          <BookColumn
            key={index}
            column={column}
            signed={signed[index]}
            sign={signs.find(({ number }) => number === index + 1)}
          />
        ))}
      </span>
      <span class="foot" ref={foot}>
        <span>
          {t("book.row")} <BonusIcons options={printedBonus(set, row_bonus).options} />
        </span>
        <span>{t("book.tiles", { n: tiles })}</span>
      </span>
    </Roving>
  );
}
