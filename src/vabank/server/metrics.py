"""What the room counts, for Prometheus. No label holds anything that a caller chose."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

steps = Counter("vabank_steps", "Steps stored: commands, deals, timeouts and bots' moves.")
hands = Counter("vabank_hands", "Hands played to their end.")
commit_seconds = Histogram("vabank_commit_seconds", "Time to commit a group of steps.", buckets=_SECONDS)
open_tables = Gauge("vabank_open_tables", "Tables that this process is running.")
stalled_tables = Gauge("vabank_stalled_tables", "Tables that stand still because nothing can be stored.")
late_bots = Counter("vabank_late_bots", "Moves that the easy bot made for a stronger one, which was late.")
pushes = Counter(
    "vabank_pushes", "Push messages posted: sent, failed, or to a device that is gone.", ["result"]
)

sockets = Gauge("vabank_sockets", "Open sockets.")
refusals = Counter("vabank_refusals", "Callers turned away by a guard.", ["code"])
requests = Counter("vabank_requests", "HTTP requests answered.", ["route", "status"])
request_seconds = Histogram("vabank_request_seconds", "Time to answer a request.", buckets=_SECONDS)
