"""The card that ends a game: its stars, its rounds and its figures."""

from lucie.coach.coach import Loss
from lucie.core.advice import Remark
from lucie.reading.rivals import Result
from lucie.records.entries import REPEAT
from lucie.session.kept import KeptPlay
from lucie.session.progress.feats import Feats
from lucie.words import duration, say

from .names import deal_name, message, stat
from .protocol import Button, Contest, Ending, RoundScore, Score, Stat


def card(play: KeptPlay, title: str, text: str, *lines: Remark) -> Ending:
    return {
        "title": title,
        "text": text,
        "stars": None,
        "rounds": _rounds(play),
        "scores": [],
        "contest": _contest(play, play.save.rival) if play.save.rival else None,
        "summary": [message(line, play.position) for line in lines if line.text],
        "buttons": [],
    }


def of_win(play: KeptPlay, buttons: list[Button]) -> Ending:
    """The figures are those of the attempt's first win."""
    feats, is_news = play.feats or Feats(), play.has_just_won
    _, moves, seconds = result(play)
    scores = [_time(seconds * 1000, is_best=is_news and feats.is_best_time), _count("moves", moves)]
    if play.save.rival:  # whose table has both
        scores = [score for score in scores if score["note"]]
    if feats.streak:
        scores.append(_count("wins", feats.streak, is_best=is_news and feats.is_best_streak))
    if (daily := feats.daily) and daily.now:
        scores.append(_count("days", daily.now, is_best=is_news and daily.now == daily.best > 1))
    caught_up = Remark(say("caught-up") if play.day and play.feats and not feats.daily else "")
    won = card(play, say("won"), deal_name(play.deal, play.day), caught_up)
    return won | {"stars": stars(play), "scores": scores, "buttons": buttons}


def of_loss(play: KeptPlay, loss: Loss, buttons: list[Button]) -> Ending:
    home = play.game.home(play.state)
    scores = [_time(play.time), _count("moves", play.history.cursor), _count("home", home)]
    return card(play, say("lost"), loss.why, *loss.summary) | {"scores": scores, "buttons": buttons}


def result(play: KeptPlay) -> Result:
    """An older version's win may lack its moves."""
    win = play.entry.win
    moves, time = (win and win.moves) or play.history.cursor, win.time if win else play.time
    return Result(play.entry.stars, moves, time // 1000)


def to_beat(rival: Result) -> str:
    stars, _, time = _in_words(rival)
    return say("to-beat", stars=stars, count=rival.moves, time=time)


def stars(play: KeptPlay) -> Stat:
    entry = play.entry
    two = "stars-two-repeat" if REPEAT in entry.marks else "stars-two"
    better = say({2: two, 3: "stars-three"}.get(entry.stars, "stars-one"))
    return stat("stars", entry.stars, better) | {"after": say("of-three-stars")}


def _contest(play: KeptPlay, rival: Result) -> Contest:
    own, is_won = result(play), play.status == "won"
    names = say("score-stars"), say("stat-moves"), say("score-time")
    ours = _in_words(own) if is_won and own.stars else (say("no-figure"),) * len(names)
    leads = own.stars - rival.stars, rival.moves - own.moves, rival.seconds - own.seconds
    return {
        "head": [say("contest"), say("contest.you"), say("contest.friend")],
        "rows": [*zip(names, ours, _in_words(rival), strict=True)],
        "better": [2 if lead < 0 or not is_won else int(lead > 0) for lead in leads],
    }


def _in_words(result: Result) -> tuple[str, str, str]:
    stars, moves, seconds = result
    return say("stars", count=stars), say("figure", number=moves), duration(seconds * 1000)


def _count(name: str, count: int, *, is_best: bool = False) -> Score:
    label, text = say(f"score-{name}", count=count), say("figure", number=count)
    return {"name": name, "label": label, "text": text, "note": say("your-best") * is_best}


def _time(time: int, *, is_best: bool = False) -> Score:
    return _count("time", 0, is_best=is_best) | {"text": duration(time)}


def _rounds(play: KeptPlay) -> list[RoundScore]:
    return [
        {
            "label": say("score-round", number=number),
            "home": min(harvest, par),
            "possible": par,
            "text": say("score-round.figures", home=min(harvest, par), possible=par),
            "mark": say("score-round.perfect") if harvest >= par else "",
        }
        for number, (harvest, par, _, _) in enumerate(play.findings.reading.rounds(), 1)
        if par is not None
    ]
