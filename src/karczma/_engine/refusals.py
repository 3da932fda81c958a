"""Why a move is not legal. This only explains: `play.legal_moves` alone decides."""

from karczma._components.words import tidy
from karczma._engine import moves, piles, play, shopping, tally
from karczma._engine.moves import Act
from karczma._engine.parts import NEVER, Space
from karczma._engine.state import DRAFTING, OVER, PLANNING, SERVING, State
from karczma._texts import Text, nearest

_LONGEST_MOVE = 1000


def explain(state: State, text: str) -> Text:
    move = state.box.moves.catalogue.by_text.get(tidy(text))
    if state.phase == OVER:
        return Text("refused", move=text, why=Text("game_over"))
    why = (
        _impossible(state, tidy(text[:_LONGEST_MOVE]).split())
        if move is None
        else why_not(state, move)
    )
    if why is not None:
        return Text("refused", move=text, why=why)
    return Text("unknown_move", move=text, hint=nearest(text, map(str, play.legal_moves(state))))


def _impossible(state: State, said: list[str]) -> Text | None:
    """A die on a space that it can never reach has no move of its own."""
    if len(said) < 3 or said[0] not in ("place", "serve", "move") or said[1] not in list("123456"):
        return None
    for name in said[2:]:
        space = state.box.spaces[state.box.numbers[name]] if name in state.box.numbers else None
        if space is not None and space.raises[1] != NEVER == space.raises[int(said[1])]:
            return Text("too_high", face=int(said[1]), space=name)
    return None


def why_not(state: State, move: Act) -> Text:
    verb = move.verb
    if state.phase == DRAFTING and verb == moves.DRAFT:
        return Text("not_on_coaster", face=move.face)
    if state.agenda or state.phase not in (PLANNING, SERVING):
        legal = play.legal_moves(state)
        alike = any(answer.verb == verb for answer in legal)
        return Text("not_offered" if alike else "question_open", answers=[str(m) for m in legal])
    if verb > moves.END:
        return Text("not_asked")
    if state.phase == PLANNING and verb not in (moves.PLACE, moves.JUGGLE):
        return Text("still_planning")
    if state.phase == SERVING and verb in (moves.READY, moves.JUGGLE):
        return Text("planning_over")
    if verb <= moves.JUGGLE:
        return _why_not_die(state, move)
    if verb == moves.SING:
        return Text("no_bard")
    if verb == moves.PRAY:
        return Text("no_counter_guest")
    if verb == moves.END:
        return Text("dice_unserved" if state.turn.placed else "bards_unsung")
    return _why_not_purchase(state, move)


def _why_not_die(state: State, move: Act) -> Text:
    seat, turn, face = state.seat, state.turn, move.face
    if move.verb in (moves.PLACE, moves.JUGGLE) and not tally.count(seat.dice, face):
        return Text("no_such_die", face=face)
    if move.verb == moves.JUGGLE:
        return _why_not_side(state, state.box.juggle.number, "juggle", state.box.juggle.cost)
    space = state.box.spaces[move.item]
    raises = turn.raises + turn.late_raises
    if move.verb == moves.PLACE:
        return _why_not_space(state, space, face, raises)
    if move.verb == moves.SERVE or space.serve[face] not in turn.placed:
        return Text("not_placed", face=face, space=space.name)
    return _why_not_space(state, state.box.spaces[move.extra], face, raises + space.raises[face])


def _why_not_space(state: State, space: Space, face: int, raises: int) -> Text:
    seat = state.seat
    if not piles.holds(state.turn.free, space.number):
        noble = seat.nobles > 0 and space.number == state.box.noble.number
        present = noble or piles.holds(seat.patrons + state.box.area_spaces, space.number)
        return Text("space_taken" if present else "not_seated", space=space.name)
    if space.raises[face] > raises:
        return Text("few_raises", need=space.raises[face], have=raises)
    return Text("behind_bonus")


def _why_not_side(state: State, number: int, name: str, cost: int) -> Text:
    if not state.seat.sides >> number & 1:
        return Text("not_your_side", side=name)
    if state.seat.schnapps < cost:
        return Text("few_schnapps", need=cost, have=state.seat.schnapps)
    return Text("idle_side", side=name)


def _why_not_purchase(state: State, move: Act) -> Text:
    seat, box, market = state.seat, state.box, state.market
    if move.verb == moves.TREAT:
        side = box.sides[move.item]
        return _why_not_side(state, side.number, side.name, side.cost)
    if move.verb == moves.NOBLES:
        return Text("few_beer", need=box.noble_prices[move.item], have=seat.beer)
    if move.verb == moves.UPGRADE:
        area = box.areas[move.item]
        if seat.has_upgraded(area.number):
            return Text("upgraded_already", area=area.name)
        if move.extra > seat.laid_out(area.card_kind):
            return Text("few_cards", have=seat.laid_out(area.card_kind))
        return Text("few_thalers", need=shopping.upgrade_price(area, move.extra), have=seat.thalers)
    card = box.cards[move.item]
    if move.verb == moves.BUY:
        if tally.count(state.turn.bought, card.kind):
            return Text("bought_already", card=card.name)
        if not tally.count(market.supply, card.kind):
            return Text("sold_out", card=card.name)
        return Text("few_thalers", need=card.cost, have=seat.thalers)
    in_pile = card.number == box.pile_guest and market.pile > 0
    if not in_pile and not piles.holds(market.display, card.number):
        return Text("not_in_market", card=card.name)
    if state.turn.recruited >= box.guests_per_turn:
        return Text("guest_limit", limit=box.guests_per_turn)
    return Text("few_beer", need=card.cost, have=seat.beer)
