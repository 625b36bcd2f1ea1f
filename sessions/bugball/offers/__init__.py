"""What a person is offered in a turn. Each choice says what it does, and none says whether it is the best."""
