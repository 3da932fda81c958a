import { Portrait } from "../art/people";
import { has, listed, t } from "../i18n";
import { lookUp } from "../words/describedSet";
import { cardName } from "../words/names";
import { useBook, useParagraphs } from "./book";
import { type Chapter, type Section, sectionsOf } from "./contents";

function SectionText({ name, points = [], beside, below }: Section) {
  const paragraph = useParagraphs();
  return (
    <section class="rule" data-topic={name} tabIndex={-1}>
      <h3>{t(`rules.${name}.title`)}</h3>
      <div class="wording">
        {has(`rules.${name}`) && <p class="opening">{paragraph(name)}</p>}
        {points.length > 0 && (
          <ul>{points.map((point) => point && <li key={point}>{paragraph(`${name}.${point}`)}</li>)}</ul>
        )}
      </div>
      {beside && <div class="marginal">{beside}</div>}
      {below}
    </section>
  );
}

function NewCards({ module }: { module: number }) {
  const { set, cards } = useBook();
  const isNew = (card: string) =>
    (lookUp(set.guests, card) ?? lookUp(set.tavern_cards, card))?.module === module;
  const names = cards.filter(isNew).map((card) => cardName(set, card));
  return names.length ? <p class="new-cards">{t("rules.new_cards", { cards: listed(names) })}</p> : null;
}

export function ChapterText({ chapter }: { chapter: Chapter }) {
  return (
    <div class={`rules-chapter chapter-${chapter.name}`}>
      <div class="banner">
        <Portrait who={chapter.who} />
        <h2>{t(`rules.chapter.${chapter.name}`)}</h2>
      </div>
      {chapter.module && <NewCards module={chapter.module} />}
      {sectionsOf(chapter).map((section) => (
        <SectionText key={section.name} {...section} />
      ))}
    </div>
  );
}
