import re
from xml.etree import ElementTree

import pytest

from scorekeeper.store.models.access import GAME, Role
from tests.support.client import text_of

WON = {
    "date": "2025-03-07",
    "rules": {"target": 100},
    "sides": [{"players": ["Ana", "Cy"]}, {"name": "<b>Kings</b>"}],
    "hands": [
        {"bids": [7, 6], "tricks": [8, 5]},
        {"bids": [["nil", 4], 7], "tricks": [[0, 4], 9]},
    ],
}


def link(visitor, game, tab):
    page = visitor.get(f"/games/{game}/share/{tab}").text
    return re.search(r'value="http://localhost(/\w+/\w+)"', page)[1]


def picture_words(visitor, game):
    svg = ElementTree.fromstring(visitor.get(f"/games/{game}/sheet.svg").data)
    return [each.text for each in svg.iter("{http://www.w3.org/2000/svg}text") if each.text]


@pytest.mark.parametrize(("tab", "other"), [("watch", "keep"), ("keep", "watch")])
def test_replacing_a_link_puts_out_only_those_who_came_by_it(visitor, new_visitor, tab, other):
    game, put_out, kept = visitor.create(), new_visitor(), new_visitor()
    old = link(visitor, game, tab)
    put_out.get(old), kept.get(link(visitor, game, other))
    visitor.post(f"/games/{game}/share/{tab}/replace")
    statuses = [each.get(f"/games/{game}").status_code for each in (visitor, kept, put_out)]
    assert statuses == [200, 200, 404]
    assert put_out.get(old).status_code == 404
    assert put_out.get(link(visitor, game, tab), follow_redirects=True).status_code == 200


def test_a_keeper_can_pass_links_on_but_not_replace_them(visitor, new_visitor):
    game = visitor.create()
    keeper = new_visitor().join(GAME, game, Role.KEEPER)
    assert link(keeper, game, "keep") == link(visitor, game, "keep")
    assert "Replace" not in text_of(keeper.get(f"/games/{game}/share/keep"))
    assert keeper.post(f"/games/{game}/share/watch/replace").status_code == 403


def test_the_tv_link_opens_the_scoreboard_and_only_watches(visitor, new_visitor):
    game, tv = visitor.create(WON), new_visitor()
    board = text_of(tv.get(link(visitor, game, "tv"), follow_redirects=True))
    assert (
        "Ana & Cy won Ana & Cy 211 1/10 bags Hand 2: 4 + Nil, took 4 +140 Nil made"
        " <b>Kings</b> 12 2/10 bags Hand 2: Bid 7, took 9 +72 · 2 bags"
    ) in board
    assert tv.send(game).status_code == 403


def test_a_finished_game_shares_its_result(visitor):
    page = text_of(visitor.get(f"/games/{visitor.create(WON)}/share"))
    assert (
        "♠ Spades · Mar 7, 2025 · 2 hands Ana & Cy won. First to 100. "
        "Ana & Cy: 211 <b>Kings</b>: 12"
    ) in page


def test_the_picture_holds_the_whole_sheet(visitor):
    assert picture_words(visitor, visitor.create(WON))[:21] == [
        *("Ana & Cy won", "First to 100.", "Ana & Cy", "211", "<b>Kings</b>", "12"),
        *("1", "Bid 7, took 8", "+71 · 1 bag", "71", "Bid 6, took 5", "−60 set", "−60"),
        *("2", "4 + Nil, took 4", "+140", "Nil made", "211", "Bid 7, took 9", "+72 · 2 bags", "12"),
    ]


def test_the_tv_the_picture_and_the_review_tell_all_that_happened(visitor):
    hand = {"bids": [10, 3], "tricks": [13, 0], "misdeals": 1, "renege": 1}
    hand["adjust"] = [{"side": 0, "points": -50, "reason": "table talk"}]
    start = {"scores": [108, 50], "bags": [8, 0]}
    game = visitor.create({"rules": {"renege": "set"}, "start": start, "hands": [hand]})
    tv, review = (text_of(visitor.get(f"/games/{game}/{at}")) for at in ("scoreboard", "review"))
    picture = " ".join(picture_words(visitor, game))
    for shown in (tv, picture, review):
        assert "Reached 10 bags −100 Adjusted: table talk −50 Boston: every book" in shown
        assert "Reneged" in shown and "Dealt again after 1 misdeal" in shown
    assert "0 From paper with 8 bags 108 From paper 50" in picture
    assert "Continued from paper: We 108 with 8 bags, They 50." in review


@pytest.mark.parametrize("name", ["Grandma Josephine & Christopher", "W" * 60, "王" * 60])
def test_the_picture_cuts_neither_a_name_nor_won(visitor, name):
    words = picture_words(visitor, visitor.create(WON | {"sides": [name, "They"]}))
    expected = f"{name} won First to 100. {name} 211"
    assert "".join(words).replace(" ", "").startswith(expected.replace(" ", ""))


@pytest.mark.parametrize(
    "game",
    [
        {"final": {"winner": 1}},
        {"ended": {"how": "abandoned"}},
        {"sides": ["W" * 60, "\uffff王" * 30], "hands": [{"points": [-999_999, 5]}]},
        {"rules": {"table": "solo4", "minutes": 5}, "in_play": {"bids": [3, None, "nil", None]}},
        {"rules": {"first_hand_bids_itself": True}, "hands": [{"tricks": [7, 6]}]},
        {"hands": [{"points": [1, 1]}] * 200},
    ],
)
def test_every_kind_of_game_can_be_shown(visitor, game):
    game = visitor.create(game)
    assert 5 < len(picture_words(visitor, game)) < 300
    for page in ("share/result", "scoreboard"):
        assert visitor.get(f"/games/{game}/{page}").status_code == 200
