"""Writes the balance report as one HTML file with embedded plots."""

import io
from collections.abc import Iterator
from html import escape

import matplotlib as mpl
from matplotlib.figure import Figure as Plot

from karczma._components import trust
from karczma.lab._balance import FAIR_AT_ZERO, Figures, Study, changes
from karczma.lab._conclusions import TOPICS, conclusions, label, worded
from karczma.lab._survey import Key, Survey

_STYLE = """
body { font: 16px/1.45 system-ui, sans-serif; max-width: 1100px; margin: 2em auto; padding: 0 1em;
  color: #2e1c0c; background: #fffaf0 }
svg { max-width: 100%; height: auto }
table { border-collapse: collapse }
td, th { padding: 2px 12px; text-align: left; border-bottom: 1px solid #e4d5b5 }
h2 { margin: 1.8em 0 0 }
summary { cursor: pointer }
"""
_PLOT_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "karczma",
    "text.parse_math": False,
    "font.size": 9,
}
_REMOVALS = ("without", "sifted")
_MARKS = (("#a8540f", "o"), ("#1f64a8", "s"))


def html(studies: list[Study], survey: Survey, deals: int) -> str:
    sets = " and ".join(
        f"{label(studies, s)}, which has {len(trust.unconfirmed(s.components))} unconfirmed values"
        for s in studies
    )
    about = (
        f"{survey.players} seats, all played by the bot {survey.bot.name}; {deals} deals in each "
        f"module, from seed {survey.seed}. The component set is {sets}. Other players may find "
        "other things strong. Intervals are 95%, taking deals as independent. A finding allows "
        "for how many figures were looked at."
    )
    with mpl.rc_context(_PLOT_STYLE):  # type: ignore[arg-type]
        body = "\n".join(
            [*_findings(studies), *(part for topic in TOPICS for part in _section(topic, studies))]
        )
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width">'
        f"<title>Karczma: balance</title><style>{_STYLE}</style>"
        f"<h1>Karczma: balance</h1><p>{escape(about)}</p>{body}</html>"
    )


def _findings(studies: list[Study]) -> Iterator[str]:
    for title, lines in conclusions(studies).items():
        yield f"<h2>{escape(title)}</h2><ul>{''.join(f'<li>{escape(line)}</li>' for line in lines)}</ul>"


def _section(topic: str, studies: list[Study]) -> Iterator[str]:
    """Yield the HTML of one topic: its heading, its plot and its table of figures."""
    keys = sorted({key for study in studies for key in study.everything if key.topic == topic})
    if not keys:
        return
    title, unit = TOPICS[topic]
    yield f"<h2>{title}</h2><p>{unit}</p>"
    yield _svg(_histograms(studies) if topic == "scores" else _dots(keys, studies), title)
    columns: dict[str, Figures] = {label(studies, study): study.everything for study in studies}
    if len(studies) == 2 and keys[0].topic not in _REMOVALS:
        columns["change"] = changes(*studies)
    rows = [["module", "", *columns]]
    rows += [
        [
            str(k.module),
            k.item,
            *(worded(f.get(k), name == "change") for name, f in columns.items()),
        ]
        for k in keys
    ]
    cells = (
        "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row)
        for row in rows
        for tag in ["th" if row is rows[0] else "td"]
    )
    yield f"<details{' open' * (topic == 'scores')}><summary>The figures</summary><table>"
    yield "".join(f"<tr>{row}</tr>" for row in cells) + "</table></details>"


def _dots(keys: list[Key], studies: list[Study]) -> Plot:
    """Plot each figure as a dot with its interval, in one panel for each module."""
    modules, items = sorted({key.module for key in keys}), sorted({key.item for key in keys})
    plot = Plot((2 + 1.8 * max(len(modules), 2), 1 + 0.24 * len(items)), layout="constrained")
    panels = plot.subplots(1, len(modules), sharex=True, sharey=True, squeeze=False)[0]
    for panel, module in zip(panels, modules, strict=True):
        for place, (study, (colour, mark)) in enumerate(zip(studies, _MARKS, strict=False)):
            figures = study.everything
            shown = {
                items.index(k.item): figures[k].estimate()
                for k in keys
                if k.module == module and k in figures
            }
            rows = [row + 0.3 * place - 0.15 * (len(studies) - 1) for row in shown]
            below = [0 if e.low is None else max(e.value - e.low, 0) for e in shown.values()]
            above = [0 if e.high is None else max(e.high - e.value, 0) for e in shown.values()]
            values = [e.value for e in shown.values()]
            panel.errorbar(
                values,
                rows,
                xerr=[below, above],
                fmt=mark,
                color=colour,
                markersize=4,
                label=label(studies, study),
            )
        if keys[0].topic in (*FAIR_AT_ZERO, *_REMOVALS, "winners"):
            panel.axvline(0, color="#888", linewidth=0.8)
        if keys[0].topic == "when":
            panel.set_xlim(
                0,
                1
                + max(len(study.components.board(m).rounds) for study in studies for m in modules),
            )
        panel.set(
            title=f"Module {module}",
            yticks=range(len(items)),
            yticklabels=items,
            ylim=(len(items) - 0.5, -0.5),
        )
        panel.grid(color="#eee")
    if len(studies) == 2:
        plot.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=2)
    return plot


def _histograms(studies: list[Study]) -> Plot:
    modules = sorted(studies[0].histograms)
    plot = Plot((2 + 1.8 * len(modules), 2.2), layout="constrained")
    for panel, module in zip(
        plot.subplots(1, len(modules), sharex=True, squeeze=False)[0], modules, strict=True
    ):
        scores = [list(study.histograms[module].elements()) for study in studies]
        panel.hist(
            scores, 20, histtype="step", color=[colour for colour, _ in _MARKS[: len(studies)]]
        )
        panel.set(title=f"Module {module}", yticks=[])
    return plot


def _svg(plot: Plot, title: str) -> str:
    drawing = io.StringIO()
    plot.savefig(
        drawing,
        format="svg",
        metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")),
        transparent=True,
    )
    return f'<svg role="img" aria-label="{title}"' + drawing.getvalue().partition("<svg")[2]
