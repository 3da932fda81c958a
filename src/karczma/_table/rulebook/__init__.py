"""The rulebook's numbers and examples. Its words are in the catalogue, and the page draws it."""

from karczma._components.schema import ComponentSet
from karczma._engine import describing, rounds, scoring, versions
from karczma._engine.box import box_for
from karczma._table import sets
from karczma._table.protocol.rulebook import Rulebook
from karczma._table.rulebook import examples, staging


def rulebook(components: ComponentSet, module: int) -> Rulebook:
    box = box_for(components, module, versions.current())
    set_up = rounds.set_up(box, staging.PLAYERS, staging.SEED)
    return {
        **sets.tracks(components, module),
        "module": module,
        "description": sets.describe_for_module(components, module),
        "cards": [card.name for card in box.cards if staging.is_in_play(box, card.name)],
        "market": describing.describe(set_up, None)["market"],
        "score_parts": scoring.parts_in_play(box),
        "examples": examples.all_examples(box),
    }
