"""The goal cabinet: a solo player's medals, goals and scores."""
