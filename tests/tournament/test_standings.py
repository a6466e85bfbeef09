from fractions import Fraction

from cosmopolis_app.tournament.standings import EXCUSED, MISSED, earned, out_of_100, standings


def test_a_round_earns_the_share_of_the_others_outscored_with_a_tie_counting_half():
    assert [out_of_100(earned([9, 7, 7, 2], seat).share) for seat in range(4)] == [100, 50, 50, 0]
    assert [out_of_100(earned([9, 7, 5, -2], seat).share) for seat in range(4)] == [100, 67, 33, 0]
    assert earned([4, 4, 4, 4, 1], 0).share == Fraction(5, 8)


def test_a_round_played_mostly_by_a_stand_in_earns_half_at_most():
    assert [earned([9, 7, 5], seat, mostly_stand_in=True).share for seat in (0, 2)] == [Fraction(1, 2), 0]


def test_ties_go_to_points_above_the_tables_mean_and_are_then_shared():
    table = standings(
        {
            "narrow": [earned([6, 5, 4], 0), MISSED],
            "excused": [EXCUSED, EXCUSED],
            "wide": [earned([9, 2, 1], 0)],
            "also narrow": [earned([12, 11, 10], 0)],
        }
    )
    assert [(row.pupil, row.place) for row in table] == [
        ("wide", 1),
        ("narrow", 2),
        ("also narrow", 2),
        ("excused", 4),
    ]
