"""Rate-limit counters. They are in the database so that every process shares them."""

from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.store.database import Base


class Counter(Base):
    __tablename__ = "counters"

    period: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    count: Mapped[int]
