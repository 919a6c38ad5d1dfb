"""Add recovery links."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "recoveries",
        sa.Column("device", sa.String(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("device", name=op.f("pk_recoveries")),
    )
    op.create_index(op.f("ix_recoveries_key"), "recoveries", ["key"])
