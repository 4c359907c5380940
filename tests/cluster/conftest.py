import pytest

from tests.cluster.nodes import Cluster
from tests.services import Nats


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, postgres):
    """Two nodes, for tests that break nothing."""
    with Nats() as nats, Cluster(tmp_path_factory.mktemp("cluster"), postgres, nats) as cluster:
        yield cluster
    assert not any("Traceback" in node.log for node in cluster.nodes)
