from engine.actions import Action
from engine.rules import Side, Win
from engine.situation import Situation


def builtin_decision(situation: Situation) -> Action:
    raise NotImplementedError


def builtin_accepts_resignation(situation: Situation, resigner: Side, win: Win) -> bool:
    raise NotImplementedError
