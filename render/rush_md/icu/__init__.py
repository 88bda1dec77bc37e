from render.rush_md.icu.puzzles import ART as ART
