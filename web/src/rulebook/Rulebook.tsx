/** The rulebook, as a page with an address and as a dialog over another screen. */

import "../styles/rulebook.css";
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Scenery } from "../art/Scenery";
import { language, t } from "../i18n";
import { closeDialog } from "../parts/Dialog";
import { go } from "../parts/navigation";
import { Page } from "../parts/Page";
import { Loading, useRequest } from "../parts/requests";
import { noteRulesPlace, type RulesRequest } from "../parts/rules";
import { MODULES } from "../protocol.gen";
import { SessionContext } from "../session/hooks";
import { type DescribedSet, SetContext } from "../words/describedSet";
import { type Book, BookContext, fetchBook, useBook, useParagraphs } from "./book";
import { ChapterText } from "./Chapter";
import { type Chapter, chaptersOf, sectionsOf } from "./contents";
import { type Place, PlaceLink, pathOf, TurnToContext } from "./places";
import { search } from "./search";

const LAST_MODULE = MODULES.length;

function Cover({ played }: { played?: number }) {
  const { module, fault } = useBook();
  const paragraph = useParagraphs();
  return (
    <div class="cover">
      {fault && (
        <p role="alert">
          <b>{t("rules.invalid_set", { fault })}</b>
        </p>
      )}
      <Scenery class="inn" name="outside/inn" />
      <p class="motto">{t("rules.cover")}</p>
      <p class="game-name">
        {t("title")} ({t("unofficial")})
      </p>
      <p>
        {t("module", { n: module })} · {paragraph("facts")}
      </p>
      <nav class="module-links" aria-label={t("rules.modules")}>
        {MODULES.map((each) => (
          <PlaceLink key={each} module={each} isCurrent={each === module}>
            {t("module", { n: each })}
          </PlaceLink>
        ))}
      </nav>
      <p>
        {paragraph("includes")}{" "}
        {played && played !== module && <b>{t("rules.other_module", { n: played })}</b>}
      </p>
      <p class="row on-screen">
        <PlaceLink module={module} topic="aid">
          {t("rules.chapter.aid")}
        </PlaceLink>
        <button type="button" class="plain small" data-do="print" onClick={() => print()}>
          {t("rules.print")}
        </button>
      </p>
    </div>
  );
}

/** The contents: a list of links where there is room, and otherwise a menu. */
function Contents({ chapters }: { chapters: Chapter[] }) {
  const { module } = useBook();
  const turnTo = useContext(TurnToContext);
  return (
    <>
      <select
        name="contents"
        aria-label={t("rules.contents")}
        value=""
        onChange={({ currentTarget }) => turnTo({ module, topic: currentTarget.value })}
      >
        <option value="">{t("rules.contents")}</option>
        {chapters.map((chapter) => (
          <optgroup key={chapter.name} label={t(`rules.chapter.${chapter.name}`)}>
            {sectionsOf(chapter).map(({ name }) => (
              <option key={name} value={name}>
                {t(`rules.${name}.title`)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <nav aria-label={t("rules.contents")}>
        {chapters.map((chapter) => (
          <div key={chapter.name}>
            <b>{t(`rules.chapter.${chapter.name}`)}</b>
            {sectionsOf(chapter).map(({ name }) => (
              <PlaceLink key={name} module={module} topic={name}>
                {t(`rules.${name}.title`)}
              </PlaceLink>
            ))}
          </div>
        ))}
      </nav>
    </>
  );
}

/** Scrolls to a topic and gives it the focus. Without one, or if this book lacks it, goes to the top. */
function show(root: HTMLElement, topic = ""): void {
  const target = root.querySelector<HTMLElement>(`[data-topic="${CSS.escape(topic)}"]`);
  if (!target) (root.closest("dialog") ?? window).scrollTo(0, 0);
  target?.scrollIntoView();
  target?.focus({ preventScroll: true });
}

interface ReaderProps {
  book: Book;
  place: Place;
  turnTo: (place: Place) => void;
  /** The module of the table from which it was opened. */
  played?: number;
}

function Reader({ book, place, turnTo, played }: ReaderProps) {
  const root = useRef<HTMLDivElement>(null);
  const [query, setQuery] = useState("");
  const [found, setFound] = useState(0);
  const chapters = useMemo(() => chaptersOf(book), [book]);
  // Typing in the search field must not redraw the whole book.
  const text = useMemo(
    () => chapters.map((chapter) => <ChapterText key={chapter.name} chapter={chapter} />),
    [chapters],
  );
  useEffect(() => {
    if (root.current) setFound(search(root.current, query));
  }, [query, book, language.value]);
  useEffect(() => {
    if (root.current) show(root.current, query ? "" : place.topic);
  }, [place, book]);
  const lookFor = (words: string) => {
    setQuery(words);
    if (root.current) show(root.current);
  };
  const leaveSearchFor = (next: Place) => {
    setQuery("");
    turnTo(next);
  };
  return (
    <TurnToContext.Provider value={leaveSearchFor}>
      <div class="rulebook" data-module={book.module}>
        <div class="finder">
          <input
            type="search"
            aria-label={t("rules.search")}
            placeholder={t("rules.search")}
            value={query}
            onInput={({ currentTarget }) => lookFor(currentTarget.value)}
          />
          <Contents chapters={chapters} />
        </div>
        <div ref={root} class="leaves">
          <p class="search-result" role="status">
            {query && t("rules.found", { n: found })}{" "}
            {query && book.module < LAST_MODULE && (
              <button
                type="button"
                class="plain"
                data-do="search-all"
                onClick={() => turnTo({ module: LAST_MODULE })}
              >
                {t("rules.search_all")}
              </button>
            )}
          </p>
          {!query && <Cover played={played} />}
          {text}
          <p class="on-screen last-words">
            <a href={`#/strategy/${book.module}`} onClick={closeDialog}>
              {t("rules.strategy")}
            </a>
          </p>
        </div>
      </div>
    </TurnToContext.Provider>
  );
}

/** Loads the rulebook of a set, or of the shipped one. The last module stays until the next has arrived. */
function Rulebook({ set, ...props }: Omit<ReaderProps, "book"> & { set?: DescribedSet | null }) {
  const request = useRequest(() => fetchBook(props.place.module, set), props.place.module);
  const book = request.latest;
  if (!book || request.failure) return <Loading request={request} />;
  return (
    <BookContext.Provider value={book}>
      <SetContext.Provider value={book.set}>
        <Reader book={book} {...props} />
      </SetContext.Provider>
    </BookContext.Provider>
  );
}

export function RulesPage({ module = MODULES[0], topic }: Partial<Place>) {
  const [place, setPlace] = useState<Place>({ module, topic });
  useLayoutEffect(() => setPlace({ module, topic }), [module, topic]);
  const turnTo = (next: Place) => {
    setPlace(next); // the address may be this already, though the reader has scrolled away
    go(pathOf(next));
  };
  return (
    <Page title={t("rules.title")}>
      <Rulebook place={place} turnTo={turnTo} />
    </Page>
  );
}

export function RulesDialog({ module, topic, set }: RulesRequest) {
  const played = useContext(SessionContext)?.scene.peek()?.view.module;
  const tablesSet = useContext(SetContext);
  const [place, setPlace] = useState<Place>({ module: module ?? played ?? MODULES[0], topic });
  useLayoutEffect(() => noteRulesPlace(pathOf(place)), [place]);
  return <Rulebook set={set ?? tablesSet} place={place} turnTo={setPlace} played={played} />;
}
