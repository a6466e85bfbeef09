from tests.services.school import Teacher
from tests.services.world import World


def test_an_id_that_has_lost_its_zeros_does_not_replace_the_whole_one(tmp_path):
    teacher = Teacher(World(tmp_path))
    teacher.add_list("ID,Name\n0074,Ann Lee\n75,Bo Wu\n,Cy Young\n0077,Di Ross")
    slips = teacher.add_list("ID,Name\n74,Ann Lee\n0075,Bo Wu\n76,Cy Young\n,Di Ross")
    assert [slip.school_id for slip in slips] == ["0074", "0075", "76", "0077"]
