"""The habits from which the advice of the strategy page, and the beginners, are made."""

from collections.abc import Callable

from _strategy_games import Habit

from karczma._components.words import TAVERN_CARDS
from karczma._engine import keeping, parts, play, reputation, shopping, tally
from karczma._engine.moves import Act, Verb
from karczma._engine.serving_order import next_die
from karczma._engine.state import State
from karczma.bots._players.easy import by_rule_of_thumb
from karczma.bots._search import census
from karczma.bots._search.randomness import stream_at

Count = Callable[[State], int]
When = Callable[[State], bool]
Rank = Callable[[State, Act], int]

OVERRIDING = 100  # points, more than any purchase is worth
HOARDING = 8.0  # points for each schnapps kept, as the low levels have it


# When a habit applies.


def throughout(state: State) -> bool:
    return True


def in_last(rounds: int) -> When:
    return lambda state: len(state.box.rounds) - state.round < rounds


def before_last(rounds: int) -> When:
    return lambda state: not in_last(rounds)(state)


def first_half(state: State) -> bool:
    return int(state.round) <= len(state.box.rounds) / 2


def second_half(state: State) -> bool:
    return not first_half(state)


# What the mover has, or has done this turn.


def bought(*cards: str) -> Count:
    slots = [TAVERN_CARDS.index(card) for card in cards]
    return lambda state: sum(int(tally.count(state.turn.bought, slot)) for slot in slots)


def upgrades(state: State) -> int:
    return int(state.seat.upgrades).bit_count()


def invited_nobles(state: State) -> int:
    return census.owned(state, state.seat).nobles - upgrades(state)


def pile_guests_taken(state: State) -> int:
    return -state.market.pile


def returned_cards(state: State) -> int:
    return -tally.total(state.seat.staff)


def removed_patrons(state: State) -> int:
    return -len(state.seat.patrons)


def spent_counter_guests(state: State) -> int:
    return -state.seat.counter_guests


def planned_reputation(state: State) -> int:
    return reputation.of_sums(state.turn.plan_thalers, state.turn.plan_beer)


def planned_goods(state: State) -> int:
    return state.turn.plan_thalers + state.turn.plan_beer


# Habits of a turn.


def always(count: Count, when: When = throughout) -> Habit:
    """Return the habit of doing something whenever the search finds a way."""
    return Habit(liking=lambda state: OVERRIDING * count(state) if when(state) else 0.0)


def never(count: Count, when: When = throughout) -> Habit:
    return always(lambda state: -count(state), when)


def hoarding(state: State) -> float:
    return HOARDING * int(keeping.schnapps(state)) if census.turns_left(state) else 0.0


def serving_first(state: State, move: Act) -> Act:
    is_early = move.kind == "upgrade" and state.turn.placed
    return next_die(state) if is_early else move


# Habits of choosing among moves of one kind.


def _seed(state: State) -> str:
    """Return a seed that differs from deal to deal."""
    return state.deal.guests.hex()


def _best(state: State, moves: list[Act], rank: Rank) -> Act:
    """Return the highest ranked move, breaking ties at random."""
    stream = stream_at(state, _seed(state))
    return max(moves, key=lambda move: (rank(state, move), stream.below(tally.MOST)))


def preferring(is_meant: Callable[[State, Act], bool], rank: Rank) -> Habit:
    """Return the habit of replacing such a move by the highest ranked one."""

    def instead(state: State, move: Act) -> Act:
        if not is_meant(state, move):
            return move
        others = [other for other in play.legal_moves(state) if is_meant(state, other)]
        return _best(state, others, rank)

    return Habit(instead=instead)


def choosing(option: str) -> Habit:
    """Return the habit of taking this bonus, wherever it is one of two."""

    def instead(state: State, move: Act) -> Act:
        offered = play.legal_moves(state) if move.kind == "choose" else []
        return next((other for other in offered if other.option == option), move)

    return Habit(instead=instead)


def card_or_die(wants_card: bool) -> Habit:
    def is_meant(state: State, move: Act) -> bool:
        return move.kind == "choose" and "choose die" in play.legal_moves(state)

    return preferring(is_meant, lambda state, move: (move.option != "die") == wants_card)


def buying_first(card: str, other: str) -> Habit:
    """Return the habit of buying this card before the other, when it can pay for either."""

    def instead(state: State, move: Act) -> Act:
        offered = play.legal_moves(state) if move == f"buy {other}" else []
        return next((buy for buy in offered if buy == f"buy {card}"), move)

    return Habit(instead=instead)


def spending_first_on(kind: Verb, rank: Rank, when: When) -> Habit:
    """Return the habit of making such a purchase, if it can, before any other or the turn's end."""

    def instead(state: State, move: Act) -> Act:
        is_due = when(state) and move.kind in ("buy", "recruit", "nobles", "end")
        offered = play.legal_moves(state) if is_due else []
        wanted = [other for other in offered if other.kind == kind]
        return _best(state, wanted, rank) if wanted else move

    return Habit(instead=instead)


def is_last_upgrade(state: State, move: Act) -> bool:
    return move.kind == "upgrade" and in_last(1)(state)


def lowest_price(state: State, move: Act) -> int:
    return -shopping.upgrade_price(state.box.areas[move.item], move.extra)


def dearest_area(state: State, move: Act) -> int:
    """Rank upgrades by their printed cost, and then by the cards that are returned."""
    return tally.MOST * area_cost(state, move) + move.extra


def most_nobles(state: State, move: Act) -> int:
    return move.item


def is_start(state: State, move: Act) -> bool:
    return move.kind == "start"


def is_recruit(state: State, move: Act) -> bool:
    return move.kind == "recruit"


def is_free_upgrade(state: State, move: Act) -> bool:
    return state.phase == "evening" and move in state.box.moves.choose_upgrade


def removes_regular(state: State, move: Act) -> bool:
    return move.kind == "remove" and state.box.cards[move.item].kind == "regular"


def any_of_them(state: State, move: Act) -> int:
    return 0


def start_bonuses(kind: str) -> Rank:
    return lambda state, move: sum(b.kind == kind for b in state.box.start_cards[move.item])


def card_cost(state: State, move: Act) -> int:
    return state.box.cards[move.item].cost


def area_cost(state: State, move: Act) -> int:
    return state.box.areas[move.item].cost


def lowest_die(state: State, move: Act) -> int:
    return -state.box.cards[move.item].die


def is_signature(state: State, move: Act) -> bool:
    return move.kind == "sign"


def fewest_signatures(state: State, move: Act) -> int:
    return -tally.count(state.seat.book, move.item)


def shortest_column(state: State, move: Act) -> int:
    return -tally.count(state.seat.book, state.box.cards[move.item].column)


def brings_card_or_removal(state: State, move: Act) -> int:
    bonuses = state.box.cards[move.item].bonuses
    is_lasting = any(bonus.kind in ("card", "remove") for bonus in bonuses)
    return OVERRIDING * is_lasting + card_cost(state, move)


def removing_any_regular(state: State, move: Act) -> Act:
    """Remove a regular whenever that is offered, without minding which."""
    offered = play.legal_moves(state) if move.kind in ("remove", "skip") else []
    regulars = [other for other in offered if removes_regular(state, other)]
    return _best(state, regulars, any_of_them) if regulars else move


def recruiting_with_spare_beer(state: State, move: Act) -> Act:
    """Recruit the pile's guest before ending a turn, if the beer is there."""
    recruit = state.box.moves.recruit[state.box.pile_guest]
    return recruit if move.kind == "end" and recruit in play.legal_moves(state) else move


def redrawing_thin_taverns(state: State, move: Act) -> Act:
    """Redraw only in the second half, and if less than half of the seat's tavern cards came."""
    if state.phase != "filling":
        return move
    owned = tally.total(census.owned(state, state.seat).staff)
    is_thin = 2 * tally.total(state.seat.staff) < owned
    return state.box.moves.redraw if is_thin and second_half(state) else state.box.moves.keep


def keeping_every_tavern(state: State, move: Act) -> Act:
    return state.box.moves.keep if state.phase == "filling" else move


# Habits of the draft.


def best_paying_die(state: State) -> Act:
    return by_rule_of_thumb(state, play.legal_moves(state), _seed(state))


def drafting_for(area: str, when: When) -> Habit:
    """Return the habit of taking a die that this area accepts, and otherwise the best paying one."""

    def pick(state: State) -> Act:
        faces = parts.DICE_AREAS[area].faces if when(state) else ()
        fitting = [move for move in play.legal_moves(state) if move.pips in faces]
        return by_rule_of_thumb(state, fitting, _seed(state)) if fitting else best_paying_die(state)

    return Habit(pick=pick)
