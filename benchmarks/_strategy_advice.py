"""Each piece of advice, as a player who follows it and a beginner who does not."""

from typing import NamedTuple

import _strategy_habits as h
from _strategy_games import Habit

from karczma._components.words import MODULES, TAVERN_CARDS

EXPERT = Habit()  # follows advice that only says to use something, wherever its search likes that


class Advice(NamedTuple):
    follower: Habit
    beginner: Habit
    first_module: int = 1

    @property
    def modules(self) -> list[int]:
        return [module for module in MODULES if module >= self.first_module]


# In the page's order. Each has texts in `strategy.json`, which must say what these players do.
CHOSEN = {
    "start_card": Advice(
        h.preferring(h.is_start, h.start_bonuses("dismiss")),
        h.preferring(h.is_start, h.any_of_them),
        first_module=4,
    ),
    "cards_first": Advice(
        h.never(h.upgrades, h.before_last(3)),
        h.spending_first_on("upgrade", h.dearest_area, h.before_last(3)),
    ),
    "tables": Advice(h.buying_first("table", "server"), h.buying_first("server", "table")),
    "remove": Advice(Habit(instead=h.removing_any_regular), h.never(h.removed_patrons)),
    "pile_guest": Advice(
        h.never(h.pile_guests_taken, h.before_last(1)), Habit(instead=h.recruiting_with_spare_beer)
    ),
    "bards": Advice(
        h.always(h.bought("bard"), h.before_last(2)),
        h.never(h.bought("bard"), h.before_last(2)),
        first_module=3,
    ),
    "card_or_die": Advice(h.card_or_die(wants_card=True), h.card_or_die(wants_card=False)),
    "schnapps": Advice(EXPERT, Habit(liking=h.hoarding), first_module=2),
    "juggle": Advice(h.choosing("side juggle"), h.choosing("side encore"), first_module=2),
    "redraw": Advice(
        Habit(instead=h.redrawing_thin_taverns), Habit(instead=h.keeping_every_tavern)
    ),
    "brewers_dice": Advice(h.drafting_for("brewer", h.second_half), Habit(pick=h.best_paying_die)),
    "nobles": Advice(
        h.spending_first_on("nobles", h.most_nobles, h.in_last(2)),
        h.spending_first_on("recruit", h.card_cost, h.in_last(2)),
    ),
    "free_upgrade": Advice(
        h.preferring(h.is_free_upgrade, h.area_cost), h.preferring(h.is_free_upgrade, h.any_of_them)
    ),
    "return_cards": Advice(EXPERT, h.never(h.returned_cards, h.in_last(1))),
    "cheap_upgrades": Advice(
        h.preferring(h.is_last_upgrade, h.lowest_price),
        h.preferring(h.is_last_upgrade, h.dearest_area),
    ),
}

# These failed the trial, or passed it and were left out to keep the page short.
OTHERS = {
    "barbacks_early": Advice(
        h.always(h.bought("barback"), h.first_half), h.never(h.bought("barback"), h.first_half)
    ),
    "dishwashers_early": Advice(
        h.always(h.bought("dishwasher"), h.first_half),
        h.never(h.bought("dishwasher"), h.first_half),
    ),
    "brewers": Advice(h.buying_first("brewer", "server"), h.buying_first("server", "brewer")),
    "late_cards": Advice(EXPERT, h.never(h.bought(*TAVERN_CARDS), h.in_last(2))),
    "upgrade_before_serving": Advice(EXPERT, Habit(instead=h.serving_first)),
    "no_early_nobles": Advice(
        h.never(h.invited_nobles, h.before_last(3)),
        h.spending_first_on("nobles", h.most_nobles, h.before_last(3)),
    ),
    "guest_bonus": Advice(
        h.preferring(h.is_recruit, h.brings_card_or_removal),
        h.preferring(h.is_recruit, h.card_cost),
    ),
    "lowest_regular": Advice(
        h.preferring(h.removes_regular, h.lowest_die),
        h.preferring(h.removes_regular, h.any_of_them),
    ),
    "no_early_praying": Advice(
        h.never(h.spent_counter_guests, h.before_last(1)), h.always(h.spent_counter_guests)
    ),
    "monks_dice": Advice(h.drafting_for("monk", h.first_half), Habit(pick=h.best_paying_die)),
    "toast": Advice(h.choosing("side toast"), h.choosing("side tips"), first_module=2),
    "scare": Advice(h.choosing("side scare"), h.choosing("side renovate"), first_module=2),
    "most_reputation": Advice(
        h.always(h.planned_reputation, h.before_last(2)),
        h.always(h.planned_goods, h.before_last(2)),
        first_module=3,
    ),
    "start_with_upgrade": Advice(
        h.preferring(h.is_start, h.start_bonuses("upgrade_area")),
        h.preferring(h.is_start, h.any_of_them),
        first_module=4,
    ),
    "guests_for_rows": Advice(
        h.preferring(h.is_recruit, h.shortest_column),
        h.preferring(h.is_recruit, h.card_cost),
        first_module=5,
    ),
    "signature_for_rows": Advice(
        h.preferring(h.is_signature, h.fewest_signatures),
        h.preferring(h.is_signature, h.any_of_them),
        first_module=5,
    ),
}
CANDIDATES = CHOSEN | OTHERS
