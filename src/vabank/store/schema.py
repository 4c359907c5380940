"""The database's tables. A change here needs a migration beside it."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Float,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    text,
)

METADATA = MetaData()
_IS_DUE = text("due_at IS NOT NULL")

tables = Table(
    "tables",
    METADATA,
    Column("id", String, primary_key=True),
    # Goes up each time a process takes the table over. A write with an older epoch is refused.
    Column("epoch", BigInteger, nullable=False),
    Column("seq", BigInteger, nullable=False),
    # In a cluster, the node that holds the table's lease, for as long as that node's own row lasts.
    Column("owner", String),
    Column("public", Boolean, nullable=False),
    Column("active_at", Float, nullable=False),
    Column("listing", Text, nullable=False),
    # When the scheduler must open it. Null where only a person's coming moves it on.
    Column("due_at", Float),
    Column("stage", String),
    Column("host", String),
    Column("club", String),
    # By the server's owner, from the front page.
    Column("hidden", Boolean),
    Column("next_id", String),
    Column("tournament", String),
    # The people whom it waits for, as JSON.
    Column("awaited", Text),
    # A slow match that is not over, which the front page lists however old it is.
    Column("slow", Boolean),
    Index("tournament_tables", "tournament"),
    Index("club_tables", "club"),
    Index("public_tables", "public", "active_at"),
    Index("due_tables", "due_at", sqlite_where=_IS_DUE, postgresql_where=_IS_DUE),
)

nodes = Table(
    "nodes",
    METADATA,
    Column("id", String, primary_key=True),
    # By the database's clock, so that the nodes' own need not agree.
    Column("expires_at", Float, nullable=False),
)

# Apart from `tables`, whose row is rewritten by every step and so should be small.
checkpoints = Table(
    "checkpoints",
    METADATA,
    Column("table_id", String, primary_key=True),
    Column("seq", BigInteger, nullable=False),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
)

# Those of the hand in play. Release 0.1.0 kept every step, and what it left is not touched.
steps = Table(
    "steps",
    METADATA,
    Column("table_id", String, primary_key=True),
    Column("seq", BigInteger, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("command", Text, nullable=False),
    Column("outcome", Text, nullable=False),
)

hands = Table(
    "hands",
    METADATA,
    Column("table_id", String, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("ended_at", Float, nullable=False),
    Column("game", String, nullable=False),
    Column("summary", Text, nullable=False),
    # Version 1 has the hand here, and later ones in `compressed`.
    Column("record", Text, nullable=False),
    Column("compressed", LargeBinary),
)

mail = Table(
    "mail",
    METADATA,
    Column("recipient", String, primary_key=True),
    Column("id", String, primary_key=True),
    Column("sender", String, nullable=False),
    Column("sent_at", Float, nullable=False),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

tournaments = Table(
    "tournaments",
    METADATA,
    Column("id", String, primary_key=True),
    Column("seq", BigInteger, nullable=False),
    Column("version", Integer, nullable=False),
    Column("stage", String, nullable=False),
    # Its organiser.
    Column("host", String, nullable=False),
    Column("club", String),
    Column("active_at", Float, nullable=False),
    Column("due_at", Float),
    # While its clock runs, when a server was last known to be up.
    Column("seen_at", Float),
    Column("listing", Text, nullable=False),
    Index("club_tournaments", "club"),
    Index("tournaments_by_stage", "stage"),
)

# Apart, since the row above is rewritten every second.
tournament_states = Table(
    "tournament_states",
    METADATA,
    Column("id", String, primary_key=True),
    Column("state", LargeBinary, nullable=False),
)

# Who has been at a table, or in a tournament, whose id then stands in `table_id`.
members = Table(
    "members",
    METADATA,
    Column("person", String, primary_key=True),
    Column("table_id", String, primary_key=True),
    Column("name", String),
    # The last finished hand and the last notice that a slow match's page has shown them.
    Column("seen_hand", Integer),
    Column("seen_notice", BigInteger),
    Index("table_members", "table_id"),
)

# The latest layout that each person has tried. It counts only while it fits the cards that they hold.
drafts = Table(
    "drafts",
    METADATA,
    Column("table_id", String, primary_key=True),
    Column("person", String, primary_key=True),
    Column("hand", Integer, nullable=False),
    Column("layout", Text, nullable=False),
)

# A person's id is the hash of their first token. They get a row once there is something to keep.
people = Table(
    "people",
    METADATA,
    Column("id", String, primary_key=True),
    Column("name", String),
    Column("face", Integer),
    Column("colour", Integer),
    Column("recovery_hash", String),
    # Null, "invited", "owner" or "banned".
    Column("standing", String),
    Index("recovery_hashes", "recovery_hash", unique=True),
    Index("people_by_standing", "standing"),
)

# A token with no row here is a first token, and stands for the person of its own hash.
devices = Table(
    "devices",
    METADATA,
    Column("token_hash", String, primary_key=True),
    Column("person", String, nullable=False),
    Column("user_agent", String),
    Column("seen_at", Float),
    Index("devices_by_person", "person"),
)

device_links = Table(
    "device_links",
    METADATA,
    Column("person", String, primary_key=True),
    Column("code_hash", String, nullable=False, unique=True),
    Column("expires_at", Float, nullable=False),
)

push_subscriptions = Table(
    "push_subscriptions",
    METADATA,
    # The hash of the device's token.
    Column("device", String, primary_key=True),
    Column("person", String, nullable=False),
    Column("endpoint", Text, nullable=False),
    # The endpoint's origin.
    Column("service", String, nullable=False),
    Column("p256dh", String, nullable=False),
    Column("auth", String, nullable=False),
    Column("language", String, nullable=False),
    # Separated by spaces.
    Column("kinds", String, nullable=False),
    # The room's address on that device, which the push service is given as a contact.
    Column("site", String, nullable=False),
    Index("subscriptions_by_person", "person"),
    Index("subscriptions_by_endpoint", "endpoint"),
)

# Not yet sent. A later one about the same table or tournament replaces the earlier.
pushes = Table(
    "pushes",
    METADATA,
    Column("device", String, primary_key=True),
    Column("subject", String, primary_key=True),
    Column("kind", String, nullable=False),
    Column("deadline", Float),
    Column("made_at", Float, nullable=False),
    Column("send_at", Float, nullable=False),
    Column("attempts", Integer, nullable=False),
)

# Each node reads these, and checks again the sockets of that person or table.
access_changes = Table(
    "access_changes",
    METADATA,
    Column("id", String, primary_key=True),
    Column("subject", String, nullable=False),
    Column("at", Float, nullable=False),
)

room_settings = Table(
    "room_settings",
    METADATA,
    Column("key", String, primary_key=True),
    Column("value", Text, nullable=False),
)

# Hands that are still to be deleted, or with a person, to lose that person's name.
cleanups = Table(
    "cleanups",
    METADATA,
    Column("table_id", String, primary_key=True),
    Column("person", String, primary_key=True),
)

# A table that a person's own hands come from, or a night that they brought from elsewhere.
own_sources = Table(
    "own_sources",
    METADATA,
    Column("person", String, primary_key=True),
    Column("id", String, primary_key=True),
    # The same, but for a tournament's table the tournament's id.
    Column("night", String, nullable=False),
    Column("name", String, nullable=False),
    Column("site", String, nullable=False),
    Column("currency", String, nullable=False),
    # The table's last hand that has been taken in. Null for a night that was brought.
    Column("read_up_to", Integer),
    Index("own_sources_by_id", "id"),
)

# A row counts only while its source has one, so that many can be deleted at once.
own_hands = Table(
    "own_hands",
    METADATA,
    Column("person", String, primary_key=True),
    Column("key", String, primary_key=True),
    Column("source", String, nullable=False),
    Column("number", Integer, nullable=False),
    Column("fingerprint", String, nullable=False),
    Column("at", Float, nullable=False),
    Column("game", String, nullable=False),
    Column("position", String, nullable=False),
    # Those of the player's first deal, and the counts of `Figures` that are not 0, as JSON.
    Column("cards", String, nullable=False),
    Column("figures", String, nullable=False),
    # In the file's units; and then in the game's measure, where the luck is null until it is counted.
    Column("net", Float, nullable=False),
    Column("won", Float, nullable=False),
    Column("luck", Float),
    Column("version", Integer, nullable=False),
    # Null for a hand that was played here, which is in `hands`.
    Column("compressed", LargeBinary),
    # Null until it is reviewed. Then what its mistakes cost together, and the costliest.
    Column("grades", LargeBinary),
    Column("mistakes", Integer),
    Column("lost", Float),
    Column("worst", Float),
    Index("own_hands_by_source", "source", "person"),
    Index("own_fingerprints", "person", "fingerprint"),
)

clubs = Table(
    "clubs",
    METADATA,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("invite", String, nullable=False),
    Column("approve", Boolean, nullable=False),
)

club_members = Table(
    "club_members",
    METADATA,
    Column("club", String, primary_key=True),
    Column("id", Integer, primary_key=True),
    Column("person", String),
    Column("name", String, nullable=False),
    Column("role", String, nullable=False),
    Column("status", String, nullable=False),
    Column("joined_at", Float, nullable=False),
    Column("merged_into", Integer),
    Column("restore_hash", String),
    Column("restore_until", Float),
    Column("former_person", String),
    Index("clubs_by_person", "person"),
    Index("clubs_by_former_person", "former_person"),
)

club_news = Table(
    "club_news",
    METADATA,
    Column("club", String, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("at", Float, nullable=False),
    Column("what", String, nullable=False),
    Column("member", Integer, nullable=False),
    Column("by_member", Integer),
)

seasons = Table(
    "seasons",
    METADATA,
    Column("club", String, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("name", String, nullable=False),
    Column("scoring", String, nullable=False),
    Column("best", Integer),
    Column("started_at", Float, nullable=False),
    Column("closed_at", Float),
)

# A club's table or tournament, which these rows outlive. Season 0 is the open one. Closing a season copies
# its nights and results under its number.
nights = Table(
    "nights",
    METADATA,
    Column("id", String, primary_key=True),
    Column("season", Integer, primary_key=True),
    Column("club", String, nullable=False),
    Column("name", String, nullable=False),
    Column("game", String, nullable=False),
    Column("format", String, nullable=False),
    Column("kind", String),
    Column("at", Float, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("counted", Boolean, nullable=False),
    Column("deleted", Boolean, nullable=False),
    # Whether it has a result that no closed season has taken.
    Column("has_news", Boolean, nullable=False),
    Index("club_nights", "club", "season", "has_news"),
)

# In season 0 these are a night's whole totals, of which closed seasons may have taken a part.
results = Table(
    "results",
    METADATA,
    Column("night", String, primary_key=True),
    Column("season", Integer, primary_key=True),
    Column("member", Integer, primary_key=True),
    Column("hands", Integer, nullable=False),
    Column("net", BigInteger, nullable=False),
    Column("place", Integer),
)
