"""Component sets that are accepted, and cost a server far more than the shipped one."""

from scenes import edited

from karczma._components import reading, writing


def endless():
    """A turn could buy over a million nobles, one at a time."""
    rounds = len(reading.shipped().round_bonuses(3))
    return edited(
        {
            "sides.toast": {"cost": 1, "bonuses": ["beer 99"] * 12},
            "winter.rounds": [["schnapps 99"] * 11 + ["side toast"]] * rounds,
            "limits.noble_prices": [1],
        }
    )


def wide():
    """A hundred kinds of guest."""
    more = 100 - len(reading.shipped().guests)
    guest = {"cost": 5, "die": 4, "vp": 2, "count": 1}
    return edited({f"guests.guest{number}": guest for number in range(more)})


def as_text(components):
    return writing.to_toml(components)


def renamed(text, number):
    """Another set, which plays the same."""
    return text.replace('"reconstructed"', f'"set {number}"', 1)
