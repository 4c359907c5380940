"""A personal link is spent only by the tap that uses it."""

import pytest
from playwright.sync_api import expect

from tests.room import Guest


@pytest.fixture
def new_link(room):
    ann = Guest(room)
    table = ann.open_table(host="Ann")
    return lambda: f"/device#{ann.post('/api/device-links').json()['code']}/{table}"


def is_ann(visitor):
    expect(visitor.page.locator("section.own .name")).to_have_text("Ann")


@pytest.mark.exhaustive
def test_it_outlasts_a_reload_back_and_forward_and_two_taps_use_it_once(visit, new_link):
    phone = visit("/").go(new_link())
    page, posts = phone.page, []
    page.on("request", lambda request: request.url.endswith("/api/devices") and posts.append(request))
    expect(phone.button("device-continue")).to_be_visible()
    page.reload()
    page.go_back()
    page.go_forward()
    phone.tap(page.locator("a[href='/']").first)
    page.go_back()
    assert "#" not in page.url
    phone.button("device-continue").evaluate("button => { button.click(); button.click() }")
    is_ann(phone)
    assert len(posts) == 1
    page.go_back()
    assert "device" not in page.url


def test_a_link_that_is_cut_short_says_so_and_a_whole_one_then_works_in_the_same_tab(visit, new_link):
    phone = visit("/device", language="ru")
    expect(phone.page.get_by_text(phone.words("link-incomplete"))).to_be_visible()
    phone.shoot("link-incomplete")
    is_ann(phone.go(new_link()).tap("device-continue"))
