"""Give each league a version."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column(
        "leagues", sa.Column("version", sa.BigInteger(), server_default="0", nullable=False)
    )
