"""The players carry on without their host, and cannot keep the table from one who was only slow."""

import pytest

from tests.table.evening import HOST, Evening
from vabank.table import commands as c
from vabank.table import connecting
from vabank.table.identity import STRANGER
from vabank.table.takeover import WAIT_SECONDS


@pytest.fixture
def night():
    night = Evening()
    night.deal().do(HOST, c.Pause(True))
    night.do("B", c.TakeOver())
    return night


def come(night, person):
    assert connecting.changes_anything(night.state, person, STRANGER)
    night.do(None, c.Connect(person, STRANGER))


def test_after_the_wait_a_player_is_the_host_until_the_real_one_is_back(night):
    night.now += WAIT_SECONDS - 1
    assert night.refusal("B", c.TakeOver()) == "too-soon"
    night.now += 1
    night.do("B", c.TakeOver())
    night.do("B", c.Pause(False))
    night.do("B", c.HandOver(night["C"].id))
    come(night, HOST)
    assert (night.state.host, night.state.replaced_host) == (HOST, None)


@pytest.mark.parametrize("who", ["the host", "a player"])
def test_the_wait_is_ended_by(night, who):
    come(night, HOST) if who == "the host" else night.do("C", c.TakeOver(False))
    night.now += WAIT_SECONDS
    night.do("B", c.TakeOver())
    assert (night.state.host, night.state.takeover.allowed_at) == (HOST, night.now + WAIT_SECONDS)


def test_a_bots_seat_cannot_be_claimed(night):
    night.do(HOST, c.AddBot())
    assert night.refusal("Z", c.Claim(night["Bot 1"].id)) == "cannot-claim"


def test_an_onlooker_can_neither_ask_nor_object(night):
    assert [night.refusal("Z", c.TakeOver(on)) for on in (True, False)] == ["not-seated"] * 2


def test_a_host_who_lost_the_cookie_gets_the_seat_and_the_table_from_the_stand_in(night):
    night.do("A2", c.Claim(night["A"].id))
    assert night.refusal("B", c.Answer(1, True)) == "not-host"
    night.now += WAIT_SECONDS
    night.do("B", c.TakeOver())
    night.do("B", c.Answer(1, True))
    assert night.state.host == night["A"].person == "A2"
    come(night, HOST)
    assert night.state.host == HOST
