"""Games to look at, the windows to look at them in, and what makes a control or a text unusable."""

import json
import tempfile
from functools import cache
from pathlib import Path

from clients import Client
from scenes import edited

from karczma import Game
from karczma.bots import create_bot

WINDOWS = {
    "laptop": (1366, 650),
    "notebook": (1280, 800),
    "tablet": (1024, 768),
    "monitor": (1920, 1080),
    "phone": (360, 700),
    "sideways": (844, 340),
    "monitor-with-bars": (1920, 950),
    "large-laptop": (1680, 900),
    "small-monitor": (1600, 860),
    "short-phone": (360, 640),
    "sideways-640": (640, 360),
    "sideways-740": (740, 360),
    "laptop-200": (1366, 650),
    "monitor-200": (1920, 950),
    "tablet-200": (1024, 768),
    "phone-150": (360, 700),
    "phone-200": (360, 700),
    "forced-colours": (1366, 650),
}
PHONES = tuple(name for name in WINDOWS if "phone" in name or "sideways" in name)
# The browser's default font size in pixels, where it is not 16.
FONT_SIZES = {
    "laptop-200": 32,
    "monitor-200": 32,
    "tablet-200": 32,
    "phone-150": 24,
    "phone-200": 32,
}
SEATS = [{"name": "Konstancja"}, {"bot": "level5"}, {"bot": "level4"}, {"bot": "normal"}]
SEED = 3

_STAFF = ["bard", "barback", "dishwasher", "server", "brewer", "barback"]
SETS = {
    "shipped": {},
    # Eight tables or so, and a dozen staff.
    "crowded": {
        "areas.table.gives": [8, 8],
        "tavern_cards.table.cost": 99,
        "start_cards.cards": [[f"card {card}" for card in _STAFF * 2]] * 3,
    },
    "unusual": {
        "limits.white_dice": 5,
        "limits.display": 6,
        "limits.noble_prices": [7, 12, 16, 20],
        "winter.monastery_length": 30,
        "guests.miller.name": "Bartholomew the Beekeeper",
        "guests.miller.picture": "beekeeper",
    },
}


@cache
def whole_game(module, set_name):
    game, bot = Game(len(SEATS), module, SEED, edited(SETS[set_name])), create_bot("normal", 0)
    while game.to_move is not None:
        game.play(bot.choose(game.view(game.to_move)))
    return [str(move) for move in game.history()]


def game_before(verb, round_, module=5, set_name="shipped"):
    """Stopped where the first seat is about to make such a move, in that round or a later one."""
    game = Game(len(SEATS), module, SEED, edited(SETS[set_name]))
    for move in whole_game(module, set_name):
        if game.to_move == 0 and game.round >= round_ and move.split()[0] == verb:
            break
        game.play(move)
    return game


def seat_at(server, game, seats=SEATS):
    """The game at a table of the server, as the host's client."""
    with tempfile.TemporaryDirectory() as folder:
        game.save(file := Path(folder, "game.json"))
        saved = json.loads(file.read_bytes()) | {"seats": seats}
    ticket = server.http.post("/_/open", json=saved).json()
    return Client(server, ticket["id"], ticket["token"])


# What the guide or a hint points at.
ADVISED = ".table :is(.piece:has(.advised), .piece[data-ghost], [data-advised])"

# Each control must lie whole within the window and all that clips it, and get a tap on its middle.
# Only a table that scrolls as a whole, under a very large font, is scrolled to the control first.
UNUSABLE = """() => {
  const SLACK = 1.5, SMALLEST = 18;
  const within = (inner, outer) => inner.left >= outer.left - SLACK && inner.top >= outer.top - SLACK
    && inner.right <= outer.right + SLACK && inner.bottom <= outer.bottom + SLACK;
  const scrollsAsAWhole = [...document.querySelectorAll('.tab')]
    .some(tab => getComputedStyle(tab).overflow === 'visible');
  const fault = control => {
    if (scrollsAsAWhole) control.scrollIntoView();
    const box = control.getBoundingClientRect();
    if (Math.min(box.width, box.height) < SMALLEST) return 'too small';
    if (control.matches('.lit') && control.tabIndex < 0) return 'passed over by Tab';
    if (!within(box, {left: 0, top: 0, right: innerWidth, bottom: innerHeight})) return 'out of reach';
    for (let holder = control.parentElement; holder !== document.body; holder = holder.parentElement) {
      const {overflow, display} = getComputedStyle(holder);
      if (overflow !== 'visible' && display !== 'contents' && !within(box, holder.getBoundingClientRect()))
        return 'cut off';
    }
    const at = share => document.elementFromPoint(box.x + box.width / 2, box.y + box.height * share);
    // A space's own die may lie on its middle, if the top can still be tapped.
    const holdsDie = control.parentElement.querySelector(':scope > .fittings .placed')?.contains(at(0.5));
    const top = at(holdsDie ? 0.2 : 0.5);
    return control.contains(top) ? null : `covered by ${top?.closest('[class]')?.getAttribute('class')}`;
  };
  return [...document.querySelectorAll('.table :is(button, a, input)')]
    .filter(control => control.checkVisibility() && !control.closest('.lines, .found'))
    .flatMap(control => fault(control) ? [`${control.textContent.slice(-40)}: ${fault(control)}`] : []);
}"""

# Each text must be large enough, and whole unless the reader can scroll to the rest.
UNREADABLE = """() => {
  const SLACK = 1.5, SMALLEST_REM = 0.6, LOG_LINES = 3;
  // Players' names and summaries may be cut short, and the chain of gains runs out of sight.
  const EXEMPT = '.unseen, .label, .who, .recap, .inn-sign, .chain, .flights';
  const FRAMED = '.card, .ware, .answer'; // only a badge may hang over their edges
  const probe = document.body.appendChild(document.createElement('i'));
  probe.style.font = 'medium serif';
  const smallest = SMALLEST_REM * parseFloat(getComputedStyle(probe).fontSize) * 15 / 16;
  probe.remove();
  const fault = text => {
    const size = parseFloat(getComputedStyle(text.parentElement).fontSize);
    if (size < smallest - 0.01) return `too small (${size.toFixed(1)} px)`;
    const range = new Range();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    const {textOverflow, paddingLeft, paddingRight} = getComputedStyle(text.parentElement);
    const padding = (parseFloat(paddingLeft) + parseFloat(paddingRight)) * text.parentElement.currentCSSZoom;
    const room = text.parentElement.getBoundingClientRect().width - padding;
    if (textOverflow === 'ellipsis' && box.width > room + 0.1) return 'ends in an ellipsis';
    const blank = size * 0.35; // above and below the letters
    for (let holder = text.parentElement; holder !== document.body; holder = holder.parentElement) {
      const {overflowX, overflowY, display, clipPath} = getComputedStyle(holder);
      if (clipPath === 'inset(50%)') return null; // only for screen readers
      if (display === 'contents') continue;
      const frame = holder.getBoundingClientRect();
      const across = box.left < frame.left - SLACK || box.right > frame.right + SLACK;
      const down = box.top + blank < frame.top - SLACK || box.bottom - blank > frame.bottom + SLACK;
      const frames = holder.matches(FRAMED) && !text.parentElement.matches('.badge');
      const clips = overflow => ['hidden', 'clip'].includes(overflow) || frames;
      if (across && clips(overflowX) || down && clips(overflowY)) return 'clipped';
      if (overflowX === 'auto' || overflowY === 'auto') return null;
    }
    return box.left < -SLACK || box.right > innerWidth + SLACK ? 'clipped' : null;
  };
  const faults = [];
  const texts = document.createTreeWalker(document.querySelector('#app'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, holder = text.parentElement;
    const shown = text.data.trim() && holder.checkVisibility() && !holder.closest(EXEMPT);
    if (shown && fault(text)) faults.push(`${text.data.slice(-40)}: ${fault(text)}`);
  }
  const log = document.querySelector('.side > .log .lines');
  if (log?.checkVisibility()) {
    const {top, bottom} = log.getBoundingClientRect();
    const inSight = Math.min(bottom, log.closest('.side').getBoundingClientRect().bottom) - top;
    if (inSight < LOG_LINES * parseFloat(getComputedStyle(log).lineHeight)) faults.push('the log: too low');
  }
  return faults;
}"""

# What lies outside its place, or has lost it.
MISPLACED = """() => {
  const SLACK = 1.5, MOST_COVERED = 0.2;
  const shown = (selector, root = document) =>
    [...root.querySelectorAll(selector)].filter(element => element.checkVisibility());
  const boxOf = element => element.getBoundingClientRect();
  const sticksOut = control => boxOf(control).right > boxOf(control.closest('.panel')).right + SLACK;
  const isCovered = name => {
    const range = new Range();
    range.selectNodeContents(name);
    const text = range.getBoundingClientRect();
    const piece = name.closest('.patron, .area, .piece:has(> .card)');
    return shown('.gives, .seal, .count, .socket', piece).map(boxOf).some(label => {
      const across = Math.min(text.right, label.right) - Math.max(text.left, label.left);
      const down = Math.min(text.bottom, label.bottom) - Math.max(text.top, label.top);
      return across > 0 && across * down > MOST_COVERED * text.width * text.height;
    });
  };
  return [
    ...shown('.panel :is(button, a, select)').filter(sticksOut)
      .map(control => `${control.textContent}: sticks out of its panel`),
    ...shown(':is(.patron, .area, .piece > .card) .name').filter(isCovered)
      .map(name => `${name.textContent}: covered by a label`),
    ...shown('.patron .board').filter(board => !boxOf(board).height).map(() => 'a table: not drawn'),
    ...(document.documentElement.scrollWidth > innerWidth + SLACK ? ['the page: too wide'] : []),
  ];
}"""


def faults_on(page):
    """List what is wrong on the screen. The controls of a table are checked during play."""
    is_playing = page.locator(".tray").count() and not page.locator("dialog").count()
    checks = [UNUSABLE, UNREADABLE, MISPLACED] if is_playing else [UNREADABLE, MISPLACED]
    return [fault for check in checks for fault in page.evaluate(check)]
