"""Games to look at, the windows to look at them in, and what makes a control unusable."""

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
}
PHONES = ("phone", "sideways")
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
UNUSABLE = """() => {
  const SLACK = 1.5, SMALLEST = 18;
  const within = (inner, outer) => inner.left >= outer.left - SLACK && inner.top >= outer.top - SLACK
    && inner.right <= outer.right + SLACK && inner.bottom <= outer.bottom + SLACK;
  const fault = control => {
    const box = control.getBoundingClientRect();
    if (Math.min(box.width, box.height) < SMALLEST) return 'too small';
    if (control.matches('.lit') && control.tabIndex < 0) return 'passed over by Tab';
    if (!within(box, {left: 0, top: 0, right: innerWidth, bottom: innerHeight})) return 'out of reach';
    for (let holder = control.parentElement; holder !== document.body; holder = holder.parentElement) {
      const {overflow, display} = getComputedStyle(holder);
      if (overflow !== 'visible' && display !== 'contents' && !within(box, holder.getBoundingClientRect()))
        return 'cut off';
    }
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return control.contains(top) ? null : `covered by ${top?.closest('[class]')?.getAttribute('class')}`;
  };
  return [...document.querySelectorAll('.table :is(button, a, input)')]
    .filter(control => control.checkVisibility() && !control.closest('.lines, .found'))
    .flatMap(control => fault(control) ? [`${control.textContent.slice(-40)}: ${fault(control)}`] : []);
}"""
