-- How far a person is in each lesson that they have begun or been offered.
CREATE TABLE lesson_progress (
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    lesson TEXT NOT NULL,
    step INTEGER NOT NULL,
    PRIMARY KEY (user_id, game, lesson)
);
