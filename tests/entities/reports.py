"""Terse, formulaic live reports made from templates, on which the paper's method is strong."""

import random
import re

PLAY = [
    "Foul by {player} on {player}.",
    "Yellow card shown to {player}.",
    "Corner kick for {team}.",
    "The corner is conceded by {player}.",
    "{player} is caught offside again.",
    "A shot from {player} goes just wide.",
    "{player} wins a free kick.",
    "Substitution for {team}: {player} replaces {player}.",
    "A cross from {player} finds {player} in the box.",
    "{player} tries his luck from distance.",
    "{team} keep the ball well.",
    "A header from {player} goes over the bar.",
]
ASIDES = [
    "Mr {referee} blows his whistle.",
    "Mr {referee} waves play on.",
    "The coach {trainer} shouts his orders.",
    "The crowd at {stadium} is getting restless.",
]
CAST = {"player": 24, "team": 2, "referee": 1, "trainer": 2, "stadium": 1}


def terse_report(seed, lines=120, first_names=()):
    """One match in the marked format, with invented names of its own."""
    chance = random.Random(seed)

    def invented():
        return "".join(chance.choice("bcdfgklmnprstvz") + chance.choice("aeiou") for _ in range(3)).title()

    cast = {role: [invented() for _ in range(count)] for role, count in CAST.items()}
    if first_names:
        cast["player"] = [f"{chance.choice(first_names)} {surname}" for surname in cast["player"]]
    templates = [chance.choice(PLAY if chance.random() < 0.85 else ASIDES) for _ in range(lines)]
    return re.sub(r"{(\w+)}", lambda role: f"[{chance.choice(cast[role[1]])}]({role[1]})", "\n".join(templates))
