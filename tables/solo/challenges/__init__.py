"""The daily and weekly challenges. A try has no table, so no thread, log, replay, review or export can show it."""
