import pytest

from tests.browser.company import Company, answer, build_the_pot

WATCH = """
window.motions = [];
for (const kind of ["animationstart", "transitionrun"])
    addEventListener(kind, () => motions.push(kind), true);
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
    if (timing.duration) motions.push("animate");
    return animate.call(this, frames, timing);
};
"""


@pytest.mark.parametrize("still", [True, False])
@pytest.mark.parametrize("game", ["holdem", pytest.param("ofc-pineapple", marks=pytest.mark.exhaustive)])
def test_nothing_moves_for_one_who_asks_for_no_motion(visit, game, still):
    anna = visit(still=still, prefs={"muckLosers": False})
    anna.context.add_init_script(WATCH)
    with Company(anna, game, 2, hands=1, turn_seconds=600) as table:
        table.own.do("start")
        while prompt := table.until_my_turn(build_the_pot):
            table.shown()
            if prompt["kind"] == "arrange":
                anna.lay_out()
            answer(table.own, build_the_pot)
        table.shown()
    motions = set(anna.page.evaluate("motions"))
    assert motions == (set() if still else {"animate", "animationstart", "transitionrun"})
