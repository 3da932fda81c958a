"""How long four scripted friends wait for each other. `bench pace` measures more games."""

from friends import play_over_days, play_tonight


def test_four_friends_take_at_most_half_as_long_again_as_the_busiest_of_them_thinks():
    evening = play_tonight(seed=0)
    assert evening.length <= 1.5 * max(evening.thinking)


def test_over_days_most_rounds_need_one_call_to_everybody():
    days = play_over_days(seed=0)
    assert (sorted(days.in_a_row)[len(days.in_a_row) // 2], max(days.calls)) == (1, 7)
