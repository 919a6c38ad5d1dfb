"""House rules saved under a name. Whose they are is told by grants in the scope `RULE_SET`."""

from datetime import datetime

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from scorekeeper.clock import now
from scorekeeper.scoring.rules import Rules
from scorekeeper.scoring.rules_json import read_rules
from scorekeeper.scoring.values import Json
from scorekeeper.store.database import Base

RULE_SET = "rules"


class RuleSetRow(Base):
    __tablename__ = "rule_sets"

    id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    rules_json: Mapped[Json] = mapped_column("rules", JSON)
    """As in a game file."""
    updated_at: Mapped[datetime] = mapped_column(default=now)

    @property
    def rules(self) -> Rules:
        return read_rules(self.rules_json)
