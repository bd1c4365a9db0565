"""The view: everything that the page needs to draw the table, with no knowledge of the rules."""

from functools import cache

from lucie.advice.base import Json, Remark, button
from lucie.advice.phrases import pile_label
from lucie.core.cards import DOWN, FACE, SUITS, rank, suit, text
from lucie.core.deal import Deal
from lucie.core.piles import RESHUFFLE, STOCK, Move
from lucie.core.turns import taps
from lucie.games.lucie.layout import link_text
from lucie.saved.settings import SWITCHES
from lucie.session import Session
from lucie.words import advice, names, of_game
from lucie.words import table as words


def view(session: Session) -> Json:
    play, settings = session.play, session.profile.settings
    game, deal, status = play.game, play.game.deal, play.status
    moves = game.moves(play.state)
    about = of_game(deal.game)
    remark = session.remark
    if not (remark.text or deal.game in settings["welcomed"]):
        remark = Remark(about.welcome, (button(words.GOT_IT, "dismiss"),))
    return {
        "title": about.title,
        "name": deal_name(deal),
        "link": deal.link,
        "share": _share(deal),
        "state": status,
        "level": words.OWN_LEVEL if deal.layout else names.LEVELS.get(deal.level, ""),
        "stats": _stats(session),
        "clock": {"time": play.info.time, "runs": play.is_under_way},
        "settings": {name: settings[name] for name in SWITCHES},
        "actions": _actions(session, moves),
        "reshuffle": _reshuffle(session, moves),
        "rows": {"wide": game.wide, "narrow": game.narrow, "depth": game.depth},
        "piles": _piles(session, moves),
        "message": {"text": remark.text, "buttons": remark.buttons, "warns": remark.warns},
        "ending": _ending(session) if status != "playing" else None,
    }


def deal_name(deal: Deal) -> str:
    if deal.layout:
        return words.OWN_LAYOUT
    sentence = words.NUMBERED_AT if deal.level else words.NUMBERED
    return sentence.format(level=names.LEVELS.get(deal.level), number=deal.number)


@cache
def face(card: int) -> Json:
    """A card's lasting identity and, unless it lies face down, what is printed on it."""
    if card & DOWN:
        return {"id": card ^ DOWN}
    return {
        "id": card,
        "text": text(card),
        "index": names.INDICES[rank(card)],
        "suit": SUITS[suit(card)],
    }


def _share(deal: Deal) -> str:
    sentence = words.SHARE_LAYOUT if deal.layout else words.SHARE
    title = of_game(deal.game).title
    return sentence.format(title=title, deal=deal_name(deal), layout=link_text(deal.layout))


def _piles(session: Session, moves: list[Move]) -> list[Json]:
    game, state, remark = session.play.game, session.play.state, session.remark
    piles: list[Json] = []
    for number, (pile, cards) in enumerate(zip(game.piles, state.piles, strict=True)):
        shown = [face(card) for card in cards]
        is_home = number in game.homes
        for index in range(1, 0 if is_home else len(cards) - 1):
            before, card, after = (c & (FACE | DOWN) for c in cards[index - 1 : index + 2])
            if before - 1 == card == after + 1:
                shown[index] = shown[index] | {"folds": True}  # its neighbours tell what it is
        if remark.lit:
            shown = [
                data | {"lit": True} if card & (FACE | DOWN) in remark.lit else data
                for card, data in zip(cards, shown, strict=True)
            ]
        piles.append(
            {
                "id": pile.name,
                "kind": pile.kind,
                "label": pile_label(game, number, cards),
                "cards": shown,
                "lifts": 0 if pile.kind == STOCK else game.lifts(state, number),
                "awaits": face(game.homes[number]) if is_home else None,
            }
        )

    def mark(move: Move, **marks: object) -> None:
        cards = piles[move.source]["cards"]
        cards[-move.size] = cards[-move.size] | marks

    for move in moves:
        if not game.is_gamble(move):
            known = piles[move.source]["cards"][-move.size].get("to", [])
            mark(move, to=[*known, piles[move.target]["id"]])
    for move in taps(game, state, moves).values():
        mark(move, tap=piles[move.target]["id"])
    if (hint := remark.hint) and hint != RESHUFFLE:
        piles[hint.target]["aimed"] = True
        if game.kinds[hint.target] == STOCK:
            piles[hint.target]["hint"] = True
        else:
            mark(hint, hint=True)
    return piles


def _stats(session: Session) -> list[Json]:
    play, game = session.play, session.play.game
    stats: list[Json] = []

    def add(name: str, label: str, value: int, before: str = "") -> None:
        stats.append({"name": name, "label": label, "value": value, "before": before})

    if _has_reshuffles(session):
        add("reshuffles", words.RESHUFFLES_LEFT, game.reshuffles - play.state.round)
    for stock in game.of_kind(STOCK):
        add("stock", words.PILES[STOCK], len(play.state.piles[stock]))
        add("pass", words.PASS, play.state.round + 1)
    if session.coaching == "full" and (count := session.advisor.count()):
        harvest, par = count
        if par is None:
            add("harvest", words.HOME, harvest)
        else:
            add("par", words.POSSIBLE, par, words.HARVEST_OF.format(harvest=harvest))
    add("moves", words.MOVES, play.cursor)
    if game.deal.number:
        add("deal", words.DAILY if play.info.daily else words.DEAL, game.deal.number)
    return stats


def _has_reshuffles(session: Session) -> bool:
    """A layout of one's own may have none to use, and still shows the button and the count."""
    return bool(session.play.game.reshuffles or session.play.game.deal.layout)


def _actions(session: Session, moves: list[Move]) -> dict[str, bool]:
    play = session.play
    return {
        "undo": play.cursor > 0 or play.info.replaced in session.profile.saves,
        "redo": play.cursor < len(play.turns) or session.can_redo_deal,
        "hint": play.status != "won",
        "reshuffle": RESHUFFLE in moves,
        "restart": True,
        "new": True,
        "restart_round": play.cursor > play.round_start(play.state.round),
    }


def _reshuffle(session: Session, moves: list[Move]) -> Json | None:
    if not _has_reshuffles(session):
        return None
    game, state = session.play.game, session.play.state
    left = game.reshuffles - state.round
    is_stuck = all(move == RESHUFFLE or move.source in game.homes for move in moves)
    is_spent = session.coaching == "full" and session.advisor.is_spent()
    return {
        "left": words.LEFT.format(number=left) if left else words.NONE_LEFT,
        "lit": RESHUFFLE in moves and (is_stuck or is_spent),
        "hint": session.remark.hint == RESHUFFLE,
    }


def _ending(session: Session) -> Json:
    play = session.play
    new_game = button(words.NEW_GAME, "new")
    if play.status == "lost":
        title, said = words.LOST, session.advisor.why_lost()
        buttons = [button(advice.UNDO, "undo"), new_game]
    else:
        title, buttons = words.WON, [new_game]
        said = words.WON_TEXT.format(
            deal=deal_name(play.game.deal),
            moves=names.moves(play.cursor),
            time=names.duration(play.info.time),
        )
        if not play.info.aided:
            said += " " + words.WON_UNAIDED
    return {"title": title, "text": said, "review": session.advisor.review(), "buttons": buttons}
