import pytest

from tests.table.evening import HOST, Evening
from vabank.store.codecs import STATE
from vabank.table import commands as c
from vabank.table.settings import Settings


def waiting(evening):
    return "".join(one.name for one in evening.state.waiting)


@pytest.fixture
def full():
    evening = Evening(seats_taken="AB", seats=2)
    for person in "XYZ":
        evening.do(person, c.Sit(person, wait=True))
    return evening


def test_a_free_chair_goes_to_the_first_who_asked_who_sits_out_until_they_come(full):
    full.do("X", c.Sit("X", wait=True))
    assert STATE.decode(STATE.encode(full.state)).waiting == full.state.waiting
    full.deal().do("B", c.Stand())
    assert (waiting(full), full["X"].chair, full["X"].away) == ("YZ", 1, True)
    full.finish().do("X", c.SitOut(False))
    assert set(full.deal().dealt()) == {"A", "X"}


def test_one_can_leave_the_list_and_more_seats_take_the_rest(full):
    full.do("Y", c.Stand())
    full.do(HOST, c.Change(Settings(game="holdem", seats=5)))
    assert (waiting(full), sorted(one.name for one in full.state.seated().values())) == ("", list("ABXZ"))


def test_what_is_refused(full):
    assert full.refusal("W", c.Sit("W")) == "table-full"
    assert (
        full.refusal("W", c.Sit("x", wait=True)) == full.refusal("W", c.Sit("b", wait=True)) == "name-taken"
    )
    assert full.refusal("A", c.Sit("A", wait=True)) == "already-seated"
    full.do(HOST, c.Remove(full["B"].id))
    assert full.refusal("B", c.Sit("B", wait=True)) == "removed"


def test_a_host_who_approves_seats_is_asked_about_one_at_a_time():
    evening = Evening(seats_taken="AB", seats=2)
    evening.do(HOST, c.Change(Settings(game="holdem", seats=2, approve_seats=True)))
    for person in "XY":
        evening.do(person, c.Sit(person, wait=True))
    evening.do("B", c.Stand())
    assert ([one.name for one in evening.state.requests], waiting(evening)) == (["X"], "Y")
    evening.do(HOST, c.Answer(evening.state.requests[0].id, yes=False))
    assert ([one.name for one in evening.state.requests], waiting(evening)) == (["Y"], "")


def test_a_freezeout_that_starts_ends_the_wait():
    evening = Evening(seats_taken="AB", seats=2, format="freezeout", start=False)
    evening.do("X", c.Sit("X", wait=True))
    evening.do(HOST, c.Start())
    assert waiting(evening) == ""
