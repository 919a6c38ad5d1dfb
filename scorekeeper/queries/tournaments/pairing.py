"""How a Swiss or rotating round would be paired now."""

from collections.abc import Sequence

from scorekeeper.competition.formats.rotation import rotation_round
from scorekeeper.competition.formats.rounds import Round
from scorekeeper.competition.formats.swiss import swiss_round
from scorekeeper.queries.tournaments.matchup import Matchup
from scorekeeper.queries.tournaments.tournament import Tournament
from scorekeeper.scoring.values import Json


def pairing(tournament: Tournament, number: int, keep: Sequence[Matchup]) -> Round:
    """The tables for everybody who is not at one of those to `keep`."""
    free = [each for each in tournament.present if not any(m.involves(each) for m in keep)]
    earlier = [tournament.as_round(each) for each in range(1, number)]
    if tournament.format.by_player:
        return rotation_round(free, earlier)
    records = {int(row.entrant): row.record for row in tournament.standings_before(number)}
    wins = {team: record.wins + record.draws / 2 for team, record in records.items()}
    to_come = 0 if keep else max(0, tournament.row.planned_rounds - number)
    return swiss_round([team for team in records if team in free], wins, earlier, to_come)


def results_before(tournament: Tournament, number: int) -> Json | None:
    """What a Swiss round's pairing rests on."""
    if tournament.row.format != "swiss":
        return None
    return {
        matchup.row.id: [matchup.winning_side, *matchup.games[-1].result.scores]
        for matchup in tournament.matchups
        if matchup.row.round_number < number and matchup.is_done
    }
