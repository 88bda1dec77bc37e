"""What the first step of each costly task asks, so that a ping or an inbox can say it without building the step."""

from games.clinic.state import Task

PROMPTS = {
    Task.CHOOSE: "Choose an action",
    Task.BUILD: "Build",
    Task.HIRE: "Hire",
    Task.ADMIT: "Admit",
    Task.MOVE: "Move your people",
    Task.CARE: "Treat your patients",
}
