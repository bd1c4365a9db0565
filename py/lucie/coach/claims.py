"""Every reason that the coach gives, what it means, and its sentence.

A claim's *plan* is legal, and gets as far as any moves can. "The move" is the plan's first, and X
is the claim's card, which the player has always seen. Where no claim holds, the coach says less.

Of the move:
  purpose-turns-up    It bares a face-down card.
  purpose-orders      It puts that many more cards in order.
  purpose-completes   It brings a King home.
  purpose-follows     It goes home, and X can go home on it next.
  purpose-digs        X lies deeper in its pile, and is the plan's next card home. No draw helps.
  purpose-frees       It lay on X, whose move it prevented. That is the pile's next in the plan.
  purpose-uncovers    The plan next uses the card that it bares as a place for X.
  purpose-empties     The plan next uses the space that it leaves for X, which fits there now.
  purpose-room        The plan moves X with a run, which it could not without that space.
  purpose-place       The plan next uses it as a place for X, which it was not where it lay.
  purpose-before      The plan next uses it as a place for X, under which it could not be lifted.
  purpose-saves       It leaves the waste, on which the plan next draws.
  purpose-next-pass   The plan next plays X from the waste, in the coming pass.
  hint-draw           That many draws bring X, and the plan plays it.
  hint-draw-card      It draws X, which can then at once go home, move, or be built on.
  hint-looked         There is a choice, some cards are unseen, and no other reason is given.
Of the plan:
  hint-nudge          X is its next card home.
  hint-chain, missed-run   Its first moves, that many, bring X home with the last.
  numbers-keep        Its first moves, that many, are numbered.
Of the move that was played instead:
  move-costs          That many fewer cards can be home when the round ends.
  early-reshuffle     It reshuffled while that many more could go home.
  falls-short         After it, the most cards that can be home are that many short of the goal.
  took-room           It put X in an empty cell or fan, and that cost cards.
  had-to-move         It covered X, and no moves get as far without building X.
  covered-too-soon    It covered X, and that cost cards.
  draw-too-soon       It drew X, which the plan draws later, and that cost cards.
  draw-was-needed     No moves get as far without drawing X.
  step-blocked        After it, the numbered move of that number is the first that cannot be made.
"""

from lucie.core.advice import Claim, Remark
from lucie.words import say, sentences


def said(*claims: Claim | None) -> Remark:
    """The cards that are named are the cards that are lit."""
    made = tuple(filter(None, claims))
    texts = (say(each.name, card=each.card, count=each.number, kind=each.kind) for each in made)
    lit = bytes(dict.fromkeys(each.card for each in made if each.card))
    return Remark(sentences(*texts), why=lit, claims=made)


def between(before: str, remark: Remark, after: str = "") -> Remark:
    """With sentences around it that give no reason."""
    return remark._replace(text=sentences(before, remark.text, after))
