"""The two databases, and how `--db` names one."""
