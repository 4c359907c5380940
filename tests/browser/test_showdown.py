import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, grouped, play_until
from tests.extras import catch_up

ONE_OF_EACH = {"holdem": 2, "stud-hilo": 7, "badugi": 4}


@pytest.mark.parametrize(
    ("game", "cards"),
    [
        pytest.param(*one, marks=() if one[0] == "badugi" else pytest.mark.exhaustive)
        for one in ONE_OF_EACH.items()
    ],
)
def test_two_people_and_a_bot_play_to_a_showdown_and_one_reloads(visit, game, cards):
    host = visit(language="ru").open_table(game, host="Хозяин", bots=["easy"], seats=3, hands=1, pace=0.1)
    guest = visit(f"/t/{host.table_id}", size=DESKTOP).sit("Guest")
    host.tap("start")
    watcher = guest.as_guest().join(host.table_id)

    play_until([host, guest], lambda: len(guest.own_cards()) >= min(cards, 5) and guest.asked() == "wager")
    held = guest.own_cards()
    guest.page.reload()
    expect(guest.move("C")).to_be_visible()
    assert guest.own_cards() == held
    assert not any(host.page.locator(f"[data-card='{card}']").count() for card in held[:2])
    for visitor in host, guest:
        visitor.shoot(f"{game}-turn")

    play_until([host, guest], lambda: catch_up(watcher).view["result"])
    shares = [share for award in watcher.view["awards"] for share in award["shares"]]
    assert all(share["made"] for share in shares)
    for visitor in host, guest:
        sheet = visitor.page.locator("dialog[open]")
        expect(visitor.page.locator(".control-panel")).to_contain_text(
            grouped(shares[-1]["amount"], visitor.language)
        )
        expect(sheet).to_have_count(1)
        visitor.tap("close", "sheet-result")
        results = sheet.get_by_role("list", name=visitor.words("results")).get_by_role("listitem")
        expect(results).to_have_count(len(shares))
        for row, share in zip(results.all(), shares, strict=True):
            expect(row).to_contain_text(grouped(share["amount"], visitor.language))
            assert visitor.cards_in(row) == share["made"]["cards"]
        assert len(visitor.own_cards()) == cards
        visitor.shoot(f"{game}-showdown")
    watcher.close()


def test_play_against_bots_is_one_tap_from_the_front_page(visit):
    player = visit().tap("play-bots")
    expect(player.page.locator(".fan.mine [data-card]")).to_have_count(2)
    expect(player.page.locator(".plate")).to_have_count(6)
