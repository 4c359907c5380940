import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, Visitor, play_until
from tests.cluster.nodes import Cluster
from tests.services import Nats


@pytest.mark.exhaustive
def test_players_on_two_nodes_finish_a_match_at_one_table(browser, postgres, tmp_path):
    with Nats() as nats, Cluster(tmp_path, postgres, nats) as cluster:
        ann, bob = Visitor(browser, cluster.nodes[0]), Visitor(browser, cluster.nodes[1], DESKTOP, "ru")
        ann.go("/").open_table("holdem", host="Ann", format="freezeout", hands=2, pace=0.05)
        table = ann.table_id
        expect(ann.button("start")).to_be_visible()
        bob.go(f"/t/{table}").sit("Боб")
        ann.tap("start")

        def lines(visitor):
            return visitor.as_guest().get(f"/api/tables/{table}/ledger").json()["lines"]

        play_until([ann, bob], lambda: lines(ann)[0]["place"])
        # Bob's seed crossed to the table's node in time for a deal.
        assert '"status":"checked"' in bob.page.evaluate("Object.values(localStorage).join()")
        for visitor in ann, bob:
            expect(visitor.page.get_by_role("dialog").get_by_text("Боб").first).to_be_visible()
            visitor.shoot("cluster")
            visitor.context.close()
        assert cluster.owner_of(table) is cluster.nodes[0]
        assert ann.errors + bob.errors == []
