"""Taking wins or points from a team or player, and giving them back."""

from scorekeeper.actions.leagues.record import changing_league, note
from scorekeeper.competition.ranking import Deduction
from scorekeeper.queries.leagues.roster import Roster
from scorekeeper.queries.leagues.standings import deduction_of, deductions_of
from scorekeeper.store.database import db
from scorekeeper.store.ids import new_id
from scorekeeper.store.models.leagues import DeductionRow, League, Season


def deduct(league: League, season: Season, deduction: Deduction, once: str | None = None) -> None:
    with changing_league(league.id):
        member = Roster(league).member(deduction.entrant)
        if once and db.session.get(DeductionRow, once):
            return
        db.session.add(
            DeductionRow(
                id=once or new_id(),
                season_id=season.id,
                member_id=member.id,
                amount=deduction.amount,
                unit=deduction.unit,
                reason=deduction.reason,
            )
        )
        note(league.id, f"{member.name}: {deduction.size} deducted", deduction.reason)


def lift_deduction(league: League, deduction_id: str) -> None:
    with changing_league(league.id):
        for row in deductions_of(league, None):
            if row.id == deduction_id:
                name = Roster(league).name(row.member_id)
                note(league.id, f"{name}: {deduction_of(row).size} given back")
                db.session.delete(row)
