"""Solves each puzzle from its text form alone, sharing no code with the game."""

import re


class Reader:
    def __init__(self):
        self.studied = {}

    def answers(self, title, lines):
        """Every answer that the text supports."""
        said = dict(line.split(": ", 1) for line in lines if ": " in line)
        if title in ("Cultures", "Urinalysis", "Delivery"):
            return self._remember(said)
        if title == "Blood Exam":
            centre, *arms = re.findall(r"\w+", said["Card"])
            turned = [f"{centre}, {' '.join(arms[n:] + arms[:n])}" for n in range(3)]
            return [name[-1] for name, slide in said.items() if name != "Card" and slide in turned]
        if title in ("X-Ray", "Ultrasound"):
            return [name[-1] for name, back in said.items() if name != "Bed" and said["Bed"] in back.split()][:1]
        if title in ("MRI", "CT Scan"):
            spots = {
                name[0]: (int(name[3]) * (-1 if "left" in name else 1), int(load[-1])) for name, load in said.items()
            }
            return [name for name, (reach, _) in spots.items() if reach + sum(a * b for a, b in spots.values()) == 0]
        if title == "Allergy Test":
            name = next(name for name in ("pets", "food", "pollen") if f"Your count for {name}" not in said)
            return [str(said[f"Patch for {name}"].count("welt"))]
        if title == "Dental Exam":
            return [" ".join(name[-1] for name, side in said.items() if "dark" in side)]
        if title == "Labor Monitoring":
            return ["take" if said["The card's bears"].count(said["The mother's bear"]) > 6 else "under"]
        if title == "Prenatal Ultrasound":
            shadows = [name for name, tile in said.items() if tile == "shadow"]
            return shadows[:1] or [" ".join(sorted(re.findall("boy|girl", " ".join(said.values()))))]
        if "Monitor" in said:
            return ["".join(name[-1] for wave in said["Monitor"].split(", ") for name in said if said[name] == wave)]
        return [" ".join(one for one in ("red", "blue", "green", "yellow") if one in said["The bags to hang"])]

    def _remember(self, said):
        if "The doctor asks for" not in said:
            self.studied = said
            return ["ready"]
        wanted = said["The doctor asks for"].split(", then ")[len([name for name in said if name.startswith("Kept")])]
        if wanted in [tile for name, tile in said.items() if name.startswith("Flipped")]:
            return ["keep"]
        return [
            place
            for place, tile in self.studied.items()
            if tile == wanted or (wanted.isupper() and set(wanted) < set(tile))
        ]
