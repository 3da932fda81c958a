"""Every move that a component set allows, made once. The list is the same in every module."""

from typing import Final, final

from mypy_extensions import i64

from karczma._engine import moves, parts
from karczma._engine.moves import Act, Catalogue
from karczma._engine.parts import NEVER, Area, Card, Side, Space


@final
class Moves:
    """The moves that are not kept on a space or an area. Lists go by the number of what is named."""

    def __init__(
        self, cards: list[Card], sides: list[Side], starts: int, nobles: int, columns: int
    ) -> None:
        self.catalogue: Final = Catalogue()
        make = self.catalogue.make
        self.keep: Final = make("keep", moves.KEEP)
        self.redraw: Final = make("redraw", moves.REDRAW)
        self.ready: Final = make("ready", moves.READY)
        self.sing: Final = make("sing", moves.SING)
        self.pray: Final = make("pray", moves.PRAY)
        self.end: Final = make("end", moves.END)
        self.skip: Final = make("skip", moves.SKIP)
        # Fills the places of a list that stand for no move, such as face 0.
        self.none: Final = Act("", -1, -1, 0, 0, 0)
        self.start: Final = [make(f"start {i + 1}", moves.START, i) for i in range(starts)]
        self.nobles: Final = [make(f"nobles {i + 1}", moves.NOBLES, i) for i in range(nobles)]
        self.sign: Final = [make(f"sign {i + 1}", moves.SIGN, i) for i in range(columns)]
        draft = [self.none] + [make(f"draft {face}", moves.DRAFT, 0, face) for face in range(1, 7)]
        self.draft: Final = draft
        self.draft_any: Final = moves.by_faces(draft)
        self.juggle: Final = [
            [
                make(f"treat juggle {old} {new}", moves.JUGGLE, 0, old, new)
                for new in range(1, 7)
                if old not in (0, new)
            ]
            for old in range(7)
        ]
        self.treat: Final = [
            self.none
            if side.name in ("encore", "juggle")
            else make(f"treat {side.name}", moves.TREAT, side.number)
            for side in sides
        ]
        self.choose_upgrade: Final[list[Act]] = []
        self.buy: Final = self._naming(cards, "buy", moves.BUY, parts.BARD, parts.BREWER)
        self.recruit: Final = self._naming(
            cards, "recruit", moves.RECRUIT, parts.GUEST, parts.GUEST
        )
        self.remove: Final = self._naming(cards, "remove", moves.REMOVE, parts.REGULAR, parts.GUEST)
        self.dismiss: Final = self._naming(
            cards, "dismiss", moves.DISMISS, parts.REGULAR, parts.REGULAR
        )
        self.encore: Final = self._naming(
            cards, "treat encore", moves.ENCORE, parts.BARD, parts.GUEST
        )

    def _naming(self, cards: list[Card], word: str, verb: i64, first: i64, last: i64) -> list[Act]:
        """A move for each card whose kind is from `first` to `last`."""
        return [
            self.catalogue.make(f"{word} {card.name}", verb, card.number)
            if first <= card.kind <= last
            else self.none
            for card in cards
        ]

    def add_upgrades(self, area: Area) -> None:
        make = self.catalogue.make
        self.choose_upgrade.append(make(f"choose upgrade {area.name}", moves.CHOOSE, area.number))
        for returned in range(area.most_returned + 1):
            text = f"upgrade {area.name} {returned}" if returned else f"upgrade {area.name}"
            area.upgrade.append(make(text, moves.UPGRADE, area.number, 0, returned))

    def add_dice_moves(self, space: Space, spaces: list[Space]) -> None:
        for face in range(7):
            space.place.append(self._die_move("place", moves.PLACE, face, space, space))
            space.serve.append(self._die_move("serve", moves.SERVE, face, space, space))
            space.move.append(
                [
                    self.none
                    if to is space
                    else self._die_move("move", moves.MOVE, face, space, to)
                    for to in spaces
                ]
            )
        space.place_any.extend(moves.by_faces(space.place))

    def _die_move(self, word: str, verb: i64, face: i64, space: Space, to: Space) -> Act:
        if not face or NEVER in (space.raises[face], to.raises[face]):
            return self.none
        names = space.name if to is space else f"{space.name} {to.name}"
        return self.catalogue.make(f"{word} {face} {names}", verb, space.number, face, to.number)
