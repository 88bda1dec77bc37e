"""What a newcomer needs: /help, /learn and /rules."""
