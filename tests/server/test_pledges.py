from vabank.fair.seals import pledge_of, table_name


def test_a_pledge_in_the_address_is_in_time_for_the_deal_that_joining_sets_off(ann):
    table, pledge = ann.open_table(host="Ann", bots=["easy"], start=True), pledge_of("1" * 64)
    with ann.join(table, f"?pledge={pledge}") as socket:
        socket.until(lambda: socket.hand)
        lock = socket.messages[-1]["fair"]["proof"]["lock"]
    assert (lock["table"], lock["pledges"]) == (table_name(table), [{"player": 0, "pledge": pledge}])


def test_a_pledge_or_a_seed_that_is_no_hash_is_refused(ann):
    with ann.join(ann.open_table(host="Ann"), "?pledge=xyz") as socket:
        for kind in "pledge", "seed":
            socket.send({"type": kind, kind: "A" * 64})
            socket.next_of("refused")
        faults = [message["fault"]["code"] for message in socket.messages if message["type"] == "refused"]
    assert faults == ["malformed"] * 3
