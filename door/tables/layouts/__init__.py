"""Tables and questions that several games have in common."""
