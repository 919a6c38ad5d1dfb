"""Let imports run as jobs, hidden until they are whole, and keep uploads in parts."""

import zlib

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "jobs",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("claim", sa.String(), nullable=True),
        sa.Column("heard_at", sa.DateTime(), nullable=True),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("stage", sa.String(), nullable=False),
        sa.Column("done", sa.Integer(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("error", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_jobs")),
    )
    _mark_imported_rows()
    _split_uploads()


def _mark_imported_rows() -> None:
    op.add_column(
        "imports", sa.Column("is_hidden", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.add_column(
        "imports", sa.Column("put_aside", sa.Integer(), server_default="0", nullable=False)
    )
    op.create_index(op.f("ix_imports_is_hidden"), "imports", ["is_hidden"])
    for table in ("games", "leagues", "seasons", "players", "teams"):
        op.add_column(table, sa.Column("import_id", sa.String(), nullable=True))
    for noun in ("game", "league"):
        op.execute(
            f"UPDATE {noun}s SET import_id = "
            f"(SELECT import_id FROM imported_{noun}s WHERE {noun}_id = {noun}s.id) "
            f"WHERE id IN (SELECT {noun}_id FROM imported_{noun}s)"
        )


def _split_uploads() -> None:
    parts = op.create_table(
        "upload_parts",
        sa.Column("blob_id", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("upload_id", sa.String(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("blob_id", "number", name=op.f("pk_upload_parts")),
    )
    op.create_index(op.f("ix_upload_parts_upload_id"), "upload_parts", ["upload_id"])
    connection = op.get_bind()
    for upload_id in connection.scalars(sa.text("SELECT id FROM uploads")).all():
        data = connection.scalar(
            sa.text("SELECT data FROM uploads WHERE id = :id"), {"id": upload_id}
        )
        part = {"blob_id": upload_id, "number": 0, "upload_id": upload_id}
        op.bulk_insert(parts, [part | {"data": zlib.compress(data)}])
    for name in ("reading_id", "preview_id"):
        op.add_column("uploads", sa.Column(name, sa.String(), nullable=True))
    op.add_column("uploads", sa.Column("size", sa.Integer(), server_default="0", nullable=False))
    op.add_column(
        "uploads", sa.Column("is_large", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.execute("UPDATE uploads SET size = length(data), is_large = length(data) > 50000")
    with op.batch_alter_table("uploads") as uploads:
        uploads.drop_column("data")
